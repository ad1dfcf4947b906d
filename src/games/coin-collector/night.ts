import type { Game } from '../../core/game';
import type { Scene } from '../../core/scene';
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

export const nightRun: Game<NightRun, NightEvent> = {
  start: startRun,
  step: stepRun,
  status: nightStatusOf,
  scene: sceneOf,
  choices: nightChoices,
  createView: createNightView,
  createBot: createNightBot,
  waypoint: (run) => nightWaypoint(sceneOf(run)),
};
