// Bots that go for a mission, in real time or in wait-for-me.
import { isFinishedBy } from '../../src/career/missions';
import { thingUnder } from '../../src/core/aiming';
import { SKILLS } from '../../src/core/bots/bot';
import { loadRules, newSetup } from '../../src/core/cabinet';
import { IDLE } from '../../src/core/input';
import { Random } from '../../src/core/random';
import { Recorder } from '../../src/core/recording';
import { Simulation } from '../../src/core/simulation';
import { ticksIn } from '../../src/core/time';
import { WAYS } from './missionWays';

const MOST_TICKS = ticksIn(15 * 60);

export const setupOfMission = ({ cabinet, mode, round }, seed) =>
  newSetup(cabinet, mode, seed, round && { round });

const isFinishedIn = (mission, { status }) => isFinishedBy(status.counts, mission);

function inRealTime(game, simulation, skill, random) {
  const bot = game.createBot(SKILLS[skill], random, 'usual');
  return ({ dawdles, roleOf, detours }) => {
    if (dawdles?.(simulation)) return IDLE;
    const { scene } = simulation;
    if (detours) return bot({ ...scene, things: [...scene.things, ...detours(simulation)] });
    if (!roleOf) return bot(scene);
    const things = scene.things.flatMap((thing) => {
      const role = roleOf(thing, simulation) ?? thing.role;
      return role === 'none' ? [] : { ...thing, role };
    });
    return bot({ ...scene, things });
  };
}

/** It takes the advised choice unless its way says otherwise, and holds it as a live run does. */
function inWaitForMe({ field }, simulation) {
  let [held, ticksLeft] = [IDLE, 0];

  function choose(choices, { dawdles, roleOf, courtsHarm }) {
    const advised = choices.find(({ isAdvised }) => isAdvised) ?? choices[0];
    const others = choices.filter((choice) => choice !== advised);
    if (courtsHarm?.(simulation)) return others.find(({ tone }) => tone === 'harmful') ?? advised;
    if (dawdles?.(simulation)) return others.find(({ tone }) => !tone) ?? others[0] ?? advised;
    const [take, skip] = choices;
    const thing = roleOf && thingUnder(simulation.scene.things, take.input.presses[0], field);
    const role = thing && roleOf(thing, simulation);
    if (!role) return advised;
    return role === 'reward' ? take : skip;
  }

  const play = (way) => {
    if (ticksLeft-- > 0) return held;
    const { choices } = simulation;
    if (choices.length === 0) return IDLE;
    const { input, ticks } = choose(choices, way);
    [held, ticksLeft] = [input, ticks - 1];
    return input;
  };
  return Object.assign(play, { letGo: () => (ticksLeft = 0) });
}

/**
 * `skill` may be `untimed`. The bot keeps to the mission's way of playing until that is finished.
 * The run stops early when `afterTick` returns true.
 */
export async function playRun({ cabinet, setup, skill, mission, attempt = '', afterTick }) {
  const game = await loadRules(cabinet, setup);
  const simulation = new Simulation(game, setup.seed);
  const recorder = new Recorder();
  const play =
    skill === 'untimed'
      ? inWaitForMe(cabinet, simulation)
      : inRealTime(game, simulation, skill, new Random(setup.seed, `bot${attempt}`));

  function decide() {
    const way = (mission && !isFinishedIn(mission, simulation) && WAYS[mission.id]) || {};
    if (simulation.status.phase === 'playing') return play(way);
    play.letGo?.();
    const { choices, state } = simulation;
    if (choices.length === 0) return IDLE;
    return choices[way.answer?.(state) ?? game.answer?.(state, 'usual') ?? 0].input;
  }

  while (simulation.status.phase !== 'over' && simulation.tick < MOST_TICKS) {
    const input = decide();
    recorder.add(input);
    simulation.step(input);
    if (afterTick?.(simulation, recorder)) break;
  }
  return { simulation, recording: recorder.recording };
}

export async function finishes(mission, skill, seed) {
  const { simulation } = await playRun({
    cabinet: mission.cabinet,
    setup: setupOfMission(mission, seed),
    skill,
    mission,
    afterTick: (now) => isFinishedIn(mission, now),
  });
  return isFinishedIn(mission, simulation);
}

/** The first of seeds 1 to `most` on which the bot finishes the mission, if any. */
export async function firstSeedFor(mission, skill, most = 20) {
  for (let seed = 1; seed <= most; seed++) if (await finishes(mission, skill, seed)) return seed;
  return undefined;
}
