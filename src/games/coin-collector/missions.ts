import type { MissionInfo } from '../../core/cabinet';
import stopwatch from '../shared/art/last-seconds.svg';
import pounce from '../shared/cast/cat-pounce.svg';
import cat from '../shared/cast/cat-sit.svg';
import explosive from '../shared/cast/explosive.svg';
import cheer from '../shared/cast/hero-cheer.svg';
import runner from '../shared/cast/hero-side-1.svg';
import { BADGES, mission, type Where } from '../shared/missions';
import coin from './art/coin.svg';
import cheese from './art/night/cheese.svg';
import fleeing from './art/night/fleeing-1.svg';
import gate from './art/night/gate.svg';
import gem from './art/night/gem.svg';
import sack from './art/night/sack.svg';
import pothole from './art/pothole.svg';

const BY_DAY: Where = { modes: ['easy', 'medium', 'hard'] };
const MEDIUM: Where = { modes: ['medium'] };
const HARD: Where = { modes: ['hard'] };
const NIGHT: Where = { modes: ['night'] };

export const MISSIONS: readonly MissionInfo[] = [
  mission('coins', BY_DAY, 'taken.coin', 8, coin),
  mission('win', BY_DAY, 'wins', 1, cheer),
  mission('trail', NIGHT, 'trails', 1, coin, BADGES.streak),
  mission('edges', BY_DAY, 'winsRoundTheEdges', 1, runner),
  mission('cheese', NIGHT, 'taken.cheese', 1, cheese),
  mission('besideACat', BY_DAY, 'coinsBesideACat', 1, cat),
  mission('lastMoment', BY_DAY, 'lastMomentWins', 1, stopwatch),
  mission('fourTrails', NIGHT, 'trailsOnAMap', 4, coin, BADGES.all),
  mission('burst', BY_DAY, 'coinsInThreeSeconds', 4, coin, BADGES.quick),
  mission('medium', MEDIUM, 'wins', 1, pothole),
  mission('catchACat', NIGHT, 'catsCaught', 1, fleeing),
  mission('toSpare', BY_DAY, 'percentToSpare', 45, stopwatch, BADGES.quick),
  mission('lastLife', NIGHT, 'gatesOnTheLastLife', 1, gate, BADGES.lastLife),
  mission('unhurt', NIGHT, 'gatesUnhurt', 3, gate, BADGES.streak),
  mission('sweep', NIGHT, 'mapsSwept', 1, gem, BADGES.all),
  mission('teasing', HARD, 'coinsBesideACat', 5, pounce),
  mission('longBurst', HARD, 'coinsInThreeSeconds', 6, runner, BADGES.quick),
  mission('fever', NIGHT, 'fevers', 1, sack),
  mission('hard', HARD, 'wins', 1, cheer, BADGES.all),
  mission('blast', NIGHT, 'catsBlasted', 1, explosive),
];
