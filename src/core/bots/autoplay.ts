import type { Game } from '../game';
import { IDLE, type Input } from '../input';
import { itemAt } from '../lists';
import { Random } from '../random';
import { MOST_TICKS, Recorder, type Recording } from '../recording';
import { Simulation } from '../simulation';
import type { Bot, Policy, Skill } from './bot';

interface Options {
  policy?: Policy;
  /** Another number gives another try at the same seed. */
  attempt?: number;
  mostTicks?: number;
  /** Stands in for the game's own bot. */
  bot?: Bot;
  afterTick?: (simulation: Simulation) => void;
}

/** A bot plays a whole run. The result is a replay. */
export function autoplay(
  game: Game,
  seed: number,
  skill: Skill,
  options: Options = {},
): { simulation: Simulation; recording: Recording } {
  const { policy = 'usual', attempt, mostTicks = MOST_TICKS, afterTick } = options;
  const simulation = new Simulation(game, seed);
  const bot = options.bot ?? game.createBot(skill, new Random(seed, `bot${attempt ?? ''}`), policy);
  const recorder = new Recorder();

  function decide(): Input {
    if (simulation.status.phase === 'playing') return bot(simulation.scene);
    const { choices, state } = simulation;
    return choices.length > 0 ? itemAt(choices, game.answer?.(state, policy) ?? 0).input : IDLE;
  }

  while (simulation.status.phase !== 'over' && simulation.tick < mostTicks) {
    const input = decide();
    recorder.add(input);
    simulation.step(input);
    afterTick?.(simulation);
  }
  return { simulation, recording: recorder.recording };
}
