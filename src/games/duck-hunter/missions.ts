import type { MissionInfo } from '../../core/cabinet';
import stopwatch from '../shared/art/last-seconds.svg';
import origami from '../shared/cast/origami-0.svg';
import rubber from '../shared/cast/rubber-1.svg';
import tin from '../shared/cast/tin-1.svg';
import { BADGES, mission, type Where } from '../shared/missions';
import airship from './art/carnival/airship.svg';
import balloon from './art/carnival/balloon.svg';
import cork from './art/carnival/cork-gold.svg';
import inLine from './art/carnival/ducks-in-line.svg';
import golden from './art/carnival/golden-1.svg';
import laughing from './art/carnival/heckler-laugh-0.svg';
import heckler from './art/carnival/heckler-sulk.svg';
import kraken from './art/carnival/kraken.svg';
import perfect from './art/ending-perfect.svg';

const CLASSIC: Where = { modes: ['classic'] };
const CARNIVAL: Where = { modes: ['carnival'] };
const EITHER: Where = { modes: ['classic', 'carnival'] };

export const MISSIONS: readonly MissionInfo[] = [
  mission('rubberDucks', EITHER, 'taken.large', 8, rubber),
  mission('lineOfThree', CARNIVAL, 'ducksInAShot', 3, inLine),
  mission('minute', CLASSIC, 'wins', 1, stopwatch),
  mission('golden', CARNIVAL, 'taken.golden', 1, golden),
  mission('inARow', CLASSIC, 'hitsInARow', 15, rubber, BADGES.streak),
  mission('goldCorks', CARNIVAL, 'goldLines', 5, cork),
  mission('origami', CLASSIC, 'smallInARow', 3, origami, BADGES.streak),
  mission('balloons', CARNIVAL, 'taken.balloon', 2, balloon),
  mission('cleanWave', CARNIVAL, 'cleanLevels', 1, heckler, BADGES.clean),
  mission('early', CLASSIC, 'earlyHits', 35, tin, BADGES.quick),
  mission('narrowly', CLASSIC, 'narrowWins', 1, laughing),
  mission('lineOfFive', CARNIVAL, 'ducksInAShot', 5, inLine, BADGES.all),
  mission('noEscape', CLASSIC, 'winsWithNoEscape', 1, rubber, BADGES.all),
  mission('airship', CARNIVAL, 'beaten.airship', 1, airship),
  mission('fever', CARNIVAL, 'fevers', 1, golden, BADGES.streak),
  mission('perfect', CLASSIC, 'perfectWins', 1, perfect),
  mission('lastLife', CARNIVAL, 'bossesOnTheLastLife', 1, airship, BADGES.lastLife),
  mission('kraken', CARNIVAL, 'beaten.kraken', 1, kraken),
];
