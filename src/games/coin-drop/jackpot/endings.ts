import pigHurt from '../../shared/cast/pig-hurt.svg';
import wiped from '../art/jackpot/ending-wiped.svg';
import won from '../art/jackpot/ending-won.svg';
import shortPile from '../art/short-pile.svg';

export const ENDINGS = { short: [pigHurt, shortPile], wiped: [wiped], won: [won] };
