import { withEndings, type Game } from '../../core/game';
import type { Scene } from '../../core/scene';
import hero from '../shared/cast/hero-down-0.svg';
import runOver from './art/endings/cart.svg';
import caught from './art/endings/cat.svg';
import blownUp from './art/endings/explosive.svg';
import spotted from './art/endings/searchlight.svg';
import soaked from './art/endings/splash.svg';
import tooLate from './art/endings/time-up.svg';
import { createNightBot } from './nightBot';
import { nightChoices } from './rules/night/choices';
import { startRun, stepRun } from './rules/night/nightRun';
import { nightWaypoint } from './rules/night/route';
import type { NightEvent, NightRun } from './rules/night/state';
import { nightStatusOf } from './rules/night/status';
import { createNightView } from './view/night/view';

function sceneOf({ mouse, map }: NightRun): Scene {
  return { player: mouse, things: map.things };
}

const game: Game<NightRun, NightEvent> = {
  playerPicture: hero,
  start: startRun,
  step: stepRun,
  status: nightStatusOf,
  scene: sceneOf,
  choices: nightChoices,
  createView: createNightView,
  createBot: createNightBot,
  waypoint: (run) => nightWaypoint(sceneOf(run)),
};

export const nightRun = withEndings(game, {
  timeUp: [tooLate],
  explosive: [blownUp],
  cat: [caught],
  cart: [runOver],
  splash: [soaked],
  searchlight: [spotted],
});
