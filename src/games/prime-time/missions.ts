import type { MissionInfo } from '../../core/cabinet';
import pig from '../shared/cast/pig-happy.svg';
import hurt from '../shared/cast/pig-hurt.svg';
import { BADGES, mission, type Where } from '../shared/missions';
import microphone from './art/microphone.svg';
import topHat from './art/top-hat.svg';
import bomb from './microgames/defuse/art/bomb.svg';
import hat from '../shared/cast/cowboy-hat.svg';
import cup from './microgames/follow/art/cup.svg';
import burglar from './microgames/guard/art/burglar.svg';
import crown from './microgames/guard/art/crown.svg';
import mallet from './microgames/guard/art/mallet.svg';
import duckling from './microgames/herd/art/duckling.svg';
import giant from './microgames/leap/art/giant.svg';
import robot from './microgames/raid/art/robot.svg';
import sleeper from '../shared/cast/sleeper.svg';

const SHOW: Where = { modes: ['classic'] };
const DAILY: Where = { modes: ['daily'] };
const EITHER: Where = { modes: ['classic', 'daily'] };
const practising = (round: string): Where => ({ modes: ['practice'], round });

export const MISSIONS: readonly MissionInfo[] = [
  mission('rounds', EITHER, 'roundsWon', 3, microphone),
  mission('draw', practising('draw'), 'won.draw', 4, hat),
  mission('daily', DAILY, 'roundsWon', 7, topHat),
  mission('inARow', EITHER, 'bestStreak', 6, microphone, BADGES.streak),
  mission('herd', practising('herd'), 'won.herd', 4, duckling),
  mission('follow', practising('follow'), 'won.follow', 7, cup),
  mission('boss', EITHER, 'bosses', 1, mallet),
  mission('sneak', practising('sneak'), 'won.sneak', 9, sleeper),
  mission('lastLife', SHOW, 'winsOnTheLastLife', 3, hurt, BADGES.lastLife),
  mission('leap', EITHER, 'won.leap', 1, giant),
  mission('quick', EITHER, 'quickWins', 3, bomb, BADGES.quick),
  mission('guard', EITHER, 'won.guard', 1, burglar),
  mission('raid', EITHER, 'won.raid', 1, robot),
  mission('longRow', SHOW, 'bestStreak', 20, pig, BADGES.streak),
  mission('lastLifeBoss', SHOW, 'bossesOnTheLastLife', 1, giant, BADGES.lastLife),
  mission('perfectDaily', DAILY, 'roundsWon', 12, crown),
];
