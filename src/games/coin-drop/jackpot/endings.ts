import pigHurt from '../../shared/cast/pig-hurt.svg';
import wiped from '../art/jackpot/ending-wiped.svg';
import won from '../art/jackpot/ending-won.svg';
import jar from '../art/jar.svg';

export const ENDINGS = { short: [pigHurt, jar], wiped: [wiped], won: [won] };
