import { withEndings, type Game } from '../../core/game';
import hero from '../shared/cast/hero-down-0.svg';
import runOver from './art/endings/cart.svg';
import caught from './art/endings/cat.svg';
import blownUp from './art/endings/explosive.svg';
import spotted from './art/endings/searchlight.svg';
import soaked from './art/endings/splash.svg';
import tooLate from './art/endings/time-up.svg';
import { RULES } from './dayRules/rules';
import { createNightBot } from './nightBot';
import { nightChoices } from './rules/night/choices';
import { startRun, stepRun } from './rules/night/nightRun';
import { nightWaypoint } from './rules/night/route';
import { sceneOf, type NightEvent, type NightRun } from './rules/night/state';
import { nightStatusOf } from './rules/night/status';
import type { NightTable } from './rules/night/tuning';
import { VERSION_1 } from './rules/night/version1';
import { VERSION_2 } from './rules/night/version2';
import { createNightView } from './view/night/view';

const TABLES: Readonly<Record<1 | 2, NightTable>> = { 1: VERSION_1, 2: VERSION_2 };

const ENDINGS = {
  timeUp: [tooLate],
  explosive: [blownUp],
  cat: [caught],
  cart: [runOver],
  splash: [soaked],
  searchlight: [spotted],
};

/** `start` is the number of the first map. */
export function nightRun(version: 1 | 2, start: number, dayRule = ''): Game<NightRun, NightEvent> {
  const table = { ...TABLES[version], ...RULES[dayRule] };
  const game: Game<NightRun, NightEvent> = {
    playerPicture: hero,
    start: (seed) => startRun(table, seed, start),
    step: stepRun,
    status: nightStatusOf,
    scene: sceneOf,
    choices: nightChoices,
    createView: createNightView,
    createBot: createNightBot,
    waypoint: (run) => nightWaypoint(sceneOf(run)),
  };
  return withEndings(game, ENDINGS);
}
