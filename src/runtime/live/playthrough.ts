import type { Game, GameEvent } from '../../core/game';
import { IDLE, isHeld, type Input } from '../../core/input';
import { minBy } from '../../core/math';
import { isAssisted, type Device, type PlayStyle } from '../../core/playStyle';
import { Recorder, type Recording } from '../../core/recording';
import { Simulation } from '../../core/simulation';
import type { Trace } from '../../scores/run';
import type { Ghost } from './ghost';
import type { RivalGhost } from './rivalGhost';

type Pace = Omit<PlayStyle, 'device'>;

const FULL_PACE: Pace = { speed: 100, untimed: false };
/** Only the first levels of a run have tables of their own. */
const LEVELS_TOLD_APART = 3;

function slowerOf(one: Pace, other: Pace): Pace {
  return { speed: Math.min(one.speed, other.speed), untimed: one.untimed || other.untimed };
}

/** A run as far as it has been played: its state, its moves, and how they were made. It has no clock. */
export class Playthrough {
  readonly simulation: Simulation;
  readonly ghost: Ghost | undefined;
  readonly rival: RivalGhost | undefined;
  readonly #recorder = new Recorder();
  readonly #uses = new Map<Device, number>();
  #pace = FULL_PACE;
  #levelPaces: Pace[] = [];

  constructor(game: Game, seed: number, ghost?: Ghost, rival?: RivalGhost) {
    this.simulation = new Simulation(game, seed);
    this.ghost = ghost;
    this.rival = rival;
  }

  get recording(): Recording {
    return this.#recorder.recording;
  }

  /** Whether the last tick was played with a heading, or a button, held. */
  get endsHeld(): boolean {
    const last = this.recording.moves.findLast((move) => move.type === 'steer');
    return last !== undefined && isHeld(last);
  }

  get wasAssisted(): boolean {
    return isAssisted(this.#pace);
  }

  step(input: Input): readonly GameEvent[] {
    const { simulation, ghost } = this;
    const levelBefore = ghost ? simulation.status.level : 0;
    this.#recorder.add(input);
    const events = simulation.step(input);
    ghost?.keepUpWith(simulation.status.level, simulation.status.level > levelBefore);
    if (ghost && simulation.status.phase === 'over') ghost.finish();
    this.rival?.follow(simulation.status);
    return events;
  }

  /** Plays a level that cannot be passed to its end at once, so that giving it up loses nothing. */
  playOut(): void {
    while (this.simulation.status.stakes?.lostCause) this.step(IDLE);
  }

  /** Notes the pace at which the level in play is going. */
  notePace(pace: Pace): void {
    this.#pace = slowerOf(this.#pace, pace);
    const index = this.simulation.status.level - 1;
    if (index < LEVELS_TOLD_APART)
      this.#levelPaces[index] = slowerOf(this.#levelPaces[index] ?? FULL_PACE, pace);
  }

  noteUse(device: Device, times = 1): void {
    this.#uses.set(device, (this.#uses.get(device) ?? 0) + times);
  }

  /** Takes up how the moves so far were made, in a run that is carried on. */
  restorePlayStyles({ playStyle, levelStyles = [] }: Trace): void {
    this.#pace = slowerOf(FULL_PACE, playStyle);
    this.#levelPaces = levelStyles.map((pace) => slowerOf(FULL_PACE, pace));
    this.noteUse(playStyle.device, this.recording.moves.length);
  }

  /** `inHand` stands in until some device has been used. */
  playStyles(inHand: Device): Omit<Trace, 'replay'> {
    const device =
      minBy([...this.#uses], ([, uses]) => (uses > 0 ? -uses : Infinity))?.[0] ?? inHand;
    const levelStyles = Array.from(this.#levelPaces, (pace) => ({
      device,
      ...FULL_PACE,
      ...pace,
    }));
    return { playStyle: { device, ...this.#pace }, ...(this.wasAssisted && { levelStyles }) };
  }
}
