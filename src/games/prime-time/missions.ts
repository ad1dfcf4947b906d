import type { MissionInfo } from '../../core/cabinet';
import pig from '../shared/cast/pig-happy.svg';
import hurt from '../shared/cast/pig-hurt.svg';
import { BADGES, mission, type Where } from '../shared/missions';
import microphone from './art/microphone.svg';
import topHat from './art/top-hat.svg';
import pipe from './microgames/connect/art/bend.svg';
import bomb from './microgames/defuse/art/bomb.svg';
import bobbleHat from './microgames/dress/art/bobble-hat.svg';
import drum from './microgames/drum/art/drum.svg';
import diva from './microgames/duet/art/diva.svg';
import pancake from './microgames/flip/art/pancake.svg';
import burglar from './microgames/guard/art/burglar.svg';
import crown from './microgames/guard/art/crown.svg';
import mallet from './microgames/guard/art/mallet.svg';
import rotor from './microgames/hover/art/rotor.svg';
import balloon from './microgames/inflate/art/balloon.svg';
import door from './microgames/knock/art/door.svg';
import barrel from './microgames/launch/art/barrel.svg';
import cart from './microgames/leap/art/cart.svg';
import giant from './microgames/leap/art/giant.svg';
import cork from './microgames/plug/art/cork.svg';
import tap from './microgames/pour/art/tap.svg';
import robot from './microgames/raid/art/robot.svg';
import puffer from './microgames/reel/art/puffer.svg';
import sheep from './microgames/shear/art/head.svg';
import dragon from './microgames/siege/art/head.svg';
import camera from './microgames/snap/art/camera.svg';
import scissors from './microgames/snip/art/scissors.svg';
import goldfish from './microgames/sort/art/goldfish.svg';
import house from './microgames/trace/art/house.svg';
import mummy from './microgames/wrap/art/mummy.svg';
import hat from '../shared/cast/cowboy-hat.svg';
import sleeper from '../shared/cast/sleeper.svg';

const SHOW: Where = { modes: ['classic'] };
const DAILY: Where = { modes: ['daily'] };
const EITHER: Where = { modes: ['classic', 'daily'] };
const practising = (round: string): Where => ({ modes: ['practice'], round });

export const MISSIONS: readonly MissionInfo[] = [
  mission('rounds', EITHER, 'roundsWon', 3, microphone),
  mission('draw', practising('draw'), 'won.draw', 4, hat),
  mission('daily', DAILY, 'roundsWon', 7, topHat),
  mission('dress', practising('dress'), 'won.dress', 4, bobbleHat),
  mission('inflate', practising('inflate'), 'won.inflate', 4, balloon),
  mission('inARow', EITHER, 'bestStreak', 6, microphone, BADGES.streak),
  mission('pour', practising('pour'), 'won.pour', 4, tap),
  mission('sort', practising('sort'), 'won.sort', 5, goldfish),
  mission('boss', EITHER, 'bosses', 1, mallet),
  mission('flip', practising('flip'), 'won.flip', 5, pancake),
  mission('knock', practising('knock'), 'won.knock', 6, door),
  mission('sneak', practising('sneak'), 'won.sneak', 9, sleeper),
  mission('lastLife', SHOW, 'winsOnTheLastLife', 3, hurt, BADGES.lastLife),
  mission('launch', practising('launch'), 'won.launch', 6, barrel),
  mission('snip', practising('snip'), 'won.snip', 6, scissors),
  mission('leap', EITHER, 'won.leap', 1, giant),
  mission('snap', practising('snap'), 'won.snap', 6, camera),
  mission('connect', practising('connect'), 'won.connect', 7, pipe),
  mission('quick', EITHER, 'quickWins', 3, bomb, BADGES.quick),
  mission('shear', practising('shear'), 'won.shear', 7, sheep),
  mission('deliver', practising('deliver'), 'won.deliver', 7, cart),
  mission('guard', EITHER, 'won.guard', 1, burglar),
  mission('drum', practising('drum'), 'won.drum', 7, drum),
  mission('plug', practising('plug'), 'won.plug', 8, cork),
  mission('siege', EITHER, 'won.siege', 1, dragon),
  mission('reel', practising('reel'), 'won.reel', 9, puffer),
  mission('trace', practising('trace'), 'won.trace', 9, house),
  mission('raid', EITHER, 'won.raid', 1, robot),
  mission('wrap', practising('wrap'), 'won.wrap', 9, mummy),
  mission('hover', practising('hover'), 'won.hover', 9, rotor),
  mission('duet', EITHER, 'won.duet', 1, diva),
  mission('longRow', SHOW, 'bestStreak', 20, pig, BADGES.streak),
  mission('lastLifeBoss', SHOW, 'bossesOnTheLastLife', 1, giant, BADGES.lastLife),
  mission('perfectDaily', DAILY, 'roundsWon', 12, crown),
];
