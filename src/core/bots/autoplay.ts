import type { Game } from '../game';
import { IDLE, type Input } from '../input';
import { Random } from '../random';
import { MOST_TICKS, Recorder, type Recording } from '../recording';
import { Simulation } from '../simulation';
import type { Skill } from './bot';

/** A bot plays a whole run, and gives the first answer to any question. The result is a replay. */
export function autoplay(
  game: Game,
  seed: number,
  skill: Skill,
): { simulation: Simulation; recording: Recording } {
  const simulation = new Simulation(game, seed);
  const bot = game.createBot(skill, new Random(seed, 'bot'));
  const recorder = new Recorder();
  const decide = (): Input =>
    simulation.status.phase === 'playing'
      ? bot(simulation.scene)
      : (simulation.choices[0]?.input ?? IDLE);

  while (simulation.status.phase !== 'over' && simulation.tick < MOST_TICKS) {
    const input = decide();
    recorder.add(input);
    simulation.step(input);
  }
  return { simulation, recording: recorder.recording };
}
