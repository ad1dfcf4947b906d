import type { MissionInfo } from '../../core/cabinet';
import canadian from '../shared/cast/canadian.svg';
import pig from '../shared/cast/pig-happy.svg';
import roman from '../shared/cast/roman.svg';
import us from '../shared/cast/us.svg';
import { BADGES, mission, type Where } from '../shared/missions';
import clock from './art/clock.svg';
import bag from './art/jackpot/bag.svg';
import blackout from './art/jackpot/twist-blackout.svg';
import walkAway from './art/jackpot/walk-away.svg';
import shopkeeper from './art/machine/shopkeeper.svg';
import firecracker from './art/perks/firecracker.svg';
import magnet from './art/perks/magnet.svg';
import polish from './art/perks/polish.svg';
import sacks from './art/perks/sacks.svg';
import safe from './art/perks/safe.svg';
import thermometer from './art/perks/thermometer.svg';
import umbrella from './art/perks/umbrella.svg';

const CLASSIC: Where = { modes: ['classic'] };
const JACKPOT: Where = { modes: ['jackpot'] };
const EITHER: Where = { modes: ['classic', 'jackpot'] };

export const MISSIONS: readonly MissionInfo[] = [
  mission('usCoins', EITHER, 'taken.us', 4, us),
  mission('clock', CLASSIC, 'taken.clock', 1, clock),
  mission('perk', JACKPOT, 'mostPerks', 1, shopkeeper),
  mission('inARow', CLASSIC, 'hitsInARow', 6, us, BADGES.streak),
  mission('walkAway', JACKPOT, 'potTaken', 500, walkAway),
  mission('onTheGoal', CLASSIC, 'levelsOnTheGoal', 1, safe),
  mission('threeFamilies', JACKPOT, 'mostFamilies', 3, umbrella),
  mission('noUs', CLASSIC, 'levelsWithNoUs', 1, us, BADGES.no),
  mission('comeback', CLASSIC, 'levelsAfterAWipe', 1, canadian),
  mission('blackout', JACKPOT, 'levelsInTheDark', 1, blackout),
  mission('setOfThree', JACKPOT, 'largestSet', 3, magnet),
  mission('noRoman', CLASSIC, 'levelsWithNoRoman', 1, roman, BADGES.no),
  mission('bags', JACKPOT, 'taken.bag', 3, bag),
  mission('everyRoman', CLASSIC, 'levelsWithEveryRoman', 1, roman, BADGES.all),
  mission('cleanLevel', CLASSIC, 'cleanLevels', 1, pig, BADGES.clean),
  mission('threeStars', JACKPOT, 'mostStars', 3, polish),
  mission('highGrabs', CLASSIC, 'highGrabs', 6, us, BADGES.quick),
  mission('haul', JACKPOT, 'richestHaul', 1000, sacks),
  mission('everyClock', CLASSIC, 'taken.clock', 3, clock, BADGES.all),
  mission('fever', JACKPOT, 'fevers', 1, thermometer),
  mission('setOfFive', JACKPOT, 'largestSet', 5, firecracker, BADGES.all),
  mission('everyCoin', CLASSIC, 'levelsWithEveryCoin', 1, pig, BADGES.all),
];
