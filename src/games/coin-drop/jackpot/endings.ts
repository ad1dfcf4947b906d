import short from '../art/jackpot/ending-short.svg';
import wiped from '../art/jackpot/ending-wiped.svg';
import won from '../art/jackpot/ending-won.svg';

export const ENDINGS = { short: [short], wiped: [wiped], won: [won] };
