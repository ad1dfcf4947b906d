import { cabinetOf } from '../games/catalogue';
import type { Run, RunRequest, SuspendedRun } from '../scores/run';
import { recordingOf } from '../storage/replays';
import type { Arcade } from '../store/arcadeStore';
import { NO_RUN, type Obstacle } from '../store/runSlice';
import { lessonFor } from './lessons';
import { OpenRun, type Beginning, type Means } from './openRun';
import type { Restoring } from './restore';
import type { RunHost } from './runHost';

type How = Omit<Beginning, 'recording'> & { wanted?: RunRequest };

/** Holds the one run that is on the screen, and tells the store what to show of it. */
export class RunSlot {
  current: OpenRun | undefined;
  readonly #means: Means;
  #opening = new AbortController();

  constructor(means: Means) {
    this.#means = means;
  }

  get arcade(): Arcade {
    return this.#means.store.getState();
  }

  /** It is aborted when the screen moves on, which drops whatever was on its way. */
  get signal(): AbortSignal {
    return this.#opening.signal;
  }

  open(host: RunHost, run: Run, { wanted, ...how }: How): void {
    const moves = run.kind === 'replay' ? run : how.trace;
    const recording = moves ? recordingOf(moves) : { ticks: 0, moves: [] };
    if (!recording) {
      this.stopFor({ id: 'noReplay' });
      return;
    }
    const onFailure = (error: unknown): void => this.stopFor({ id: 'failure', error });
    const current = new OpenRun(this.#means, run, { ...how, recording }, host, onFailure);
    this.current = current;
    const lesson = lessonFor(this.arcade, run);
    this.#means.store.setState({ ...NO_RUN, run, wanted: wanted ?? null, lesson });
    this.whileOpening((restoring) => current.load(restoring));
  }

  carryOn(host: RunHost, suspended: SuspendedRun, how: Omit<How, 'trace'>): void {
    const { game, playStyle, levelStyles, replay, whereabouts: _, ...run } = suspended;
    const cabinet = cabinetOf(game);
    if (!cabinet) return;
    // This takes it over before the game loads, so that no other tab plays on meanwhile.
    this.arcade.suspend(suspended);
    this.open(host, { ...run, cabinet }, { ...how, trace: { playStyle, levelStyles, replay } });
  }

  whileOpening(work: (restoring: Restoring) => Promise<void>): void {
    const { signal } = this;
    const onProgress = (catchingUp: number): void => this.#means.store.setState({ catchingUp });
    work({ signal, onProgress }).catch(
      (error: unknown) => signal.aborted || this.stopFor({ id: 'failure', error }),
    );
  }

  stopFor(obstacle: Obstacle): void {
    this.close();
    this.#means.store.setState({ obstacle });
  }

  close(): void {
    const { current } = this;
    this.current = undefined;
    this.#opening.abort();
    this.#opening = new AbortController();
    current?.close();
    this.#means.store.setState(NO_RUN);
  }
}
