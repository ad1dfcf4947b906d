import type { Playthrough } from '../runtime/live/playthrough';
import { whereaboutsOf, type PlayedKind, type Run } from '../scores/run';
import { ReplayPacker } from '../storage/replays';
import { deviceInHand, type ArcadeStore } from '../store/arcadeStore';
import { Cashier } from './cashier';
import { takeResult } from './results';
import type { RunHost } from './runHost';

/** Saves a run in play: its result so far, and all that it takes to carry it on. */
export class RunKeeper {
  readonly playthrough: Playthrough;
  readonly #store: ArcadeStore;
  readonly #run: Run & PlayedKind;
  readonly #host: RunHost;
  readonly #packer = new ReplayPacker();
  /** A guest's run has none. */
  readonly #cashier: Cashier | undefined;
  #isSettled = false;

  constructor(store: ArcadeStore, run: Run & PlayedKind, playthrough: Playthrough, host: RunHost) {
    this.playthrough = playthrough;
    this.#store = store;
    this.#run = run;
    this.#host = host;
    this.#cashier = host.addProgress && new Cashier(store, run, playthrough, host.addProgress);
    this.checkpoint();
  }

  /** Another tab has taken the run over, or has ended it. */
  get isLost(): boolean {
    return !this.#isSettled && !this.#store.getState().holdsSuspended(this.#run.id);
  }

  /** It has finished a mission, which the next checkpoint will save. */
  get hasFinishedMission(): boolean {
    return Boolean(this.#cashier?.missionsDue.length);
  }

  checkpoint(): 'kept' | 'lost' {
    if (this.isLost) return 'lost';
    if (!this.#isSettled) this.#write();
    return 'kept';
  }

  /** Ends the run for good, on the result that giving up leaves. */
  giveUp(): void {
    if (this.#isSettled || this.isLost) return;
    this.playthrough.playOut();
    this.#write();
    this.#cashier?.noteBests();
    this.#cashier?.pay(true);
    this.#settle();
    const { tick, status } = this.playthrough.simulation;
    if (tick > 0 && !status.result) this.#host.noteGivenUp?.(this.#run.id);
  }

  /** A run that cannot be carried on is not left waiting. */
  leave(): void {
    if (this.#store.getState().notKept === 'tooLong') this.giveUp();
    else if (this.checkpoint() === 'kept') this.#cashier?.noteBests();
  }

  #write(): void {
    const arcade = this.#store.getState();
    const { cabinet, ...run } = this.#run;
    const { status, tick } = this.playthrough.simulation;
    const { keepsThroughout } = this.#host;
    if (tick === 0 && !keepsThroughout) return;
    // This comes first, so that the score has the room.
    if (status.phase === 'over' && !keepsThroughout) this.#settle();
    const replay = this.#packer.pack(this.playthrough.recording);
    const trace = { ...this.playthrough.playStyles(deviceInHand(arcade)), replay };
    this.#cashier?.pay(status.phase === 'over');
    takeResult(arcade, this.#run, status, trace);
    if (this.#isSettled) return;

    const whereabouts = whereaboutsOf(status);
    if (!replay) arcade.dropSuspended(run.id);
    const notKept = replay
      ? arcade.suspend({ ...run, ...trace, replay, game: cabinet.id, whereabouts })
      : 'tooLong';
    if (notKept !== arcade.notKept) this.#store.setState({ notKept });
  }

  #settle(): void {
    this.#isSettled = true;
    this.#store.getState().dropSuspended(this.#run.id);
  }
}
