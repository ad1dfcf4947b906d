import { isFinishedBy, missionsOfRun, newMissionBests, type Mission } from '../career/missions';
import { newFeats } from '../career/progress';
import { shownCabinets } from '../games/catalogue';
import type { Playthrough } from '../runtime/live/playthrough';
import { whereaboutsOf, type PlayedKind, type Run } from '../scores/run';
import { ReplayPacker } from '../storage/replays';
import { deviceInHand, type ArcadeStore } from '../store/arcadeStore';
import { earningsOf } from './earnings';
import { takeResult } from './results';
import { rivalFeatsOf } from './rivalFeats';
import type { RunHost } from './runHost';

/** Saves a run in play: its result so far, and all that it takes to carry it on. */
export class RunKeeper {
  readonly playthrough: Playthrough;
  readonly #store: ArcadeStore;
  readonly #run: Run & PlayedKind;
  readonly #host: RunHost;
  readonly #packer = new ReplayPacker();
  /** Those that it may still finish. */
  #missions: readonly Mission[];
  #isSettled = false;
  /** The result as it was last paid for. One that a run comes back with was paid before it left. */
  #paidFor: string | undefined;

  constructor(store: ArcadeStore, run: Run & PlayedKind, playthrough: Playthrough, host: RunHost) {
    this.playthrough = playthrough;
    this.#store = store;
    this.#run = run;
    this.#host = host;
    this.#missions = missionsOfRun(store.getState().progress, shownCabinets, run);
    this.#paidFor = JSON.stringify(playthrough.simulation.status.result);
    this.checkpoint();
  }

  /** Another tab has taken the run over, or has ended it. */
  get isLost(): boolean {
    return !this.#isSettled && !this.#store.getState().holdsSuspended(this.#run.id);
  }

  /** It has finished a mission, which the next checkpoint will save. */
  get hasFinishedMission(): boolean {
    const { counts } = this.playthrough.simulation.status;
    return this.#missions.some((mission) => isFinishedBy(counts, mission));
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
    this.#noteBests();
    this.#noteFeats(true);
    this.#settle();
    const { tick, status } = this.playthrough.simulation;
    if (tick > 0 && !status.result) this.#host.noteGivenUp?.(this.#run.id);
  }

  /** A run that cannot be carried on is not left waiting. */
  leave(): void {
    if (this.#store.getState().notKept === 'tooLong') this.giveUp();
    else if (this.checkpoint() === 'kept') this.#noteBests();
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
    if (this.hasFinishedMission) this.#payMissions();
    this.#pay();
    this.#noteFeats(status.phase === 'over');
    takeResult(arcade, this.#run, status, trace);
    if (this.#isSettled) return;

    const whereabouts = whereaboutsOf(status);
    if (!replay) arcade.dropSuspended(run.id);
    const notKept = replay
      ? arcade.suspend({ ...run, ...trace, replay, game: cabinet.id, whereabouts })
      : 'tooLong';
    if (notKept !== arcade.notKept) this.#store.setState({ notKept });
  }

  /** Like its score, a run's tickets are for the levels that it has finished. */
  #pay(): void {
    const result = JSON.stringify(this.playthrough.simulation.status.result);
    if (result === this.#paidFor) return;
    this.#paidFor = result;
    this.#host.addProgress?.(earningsOf(this.#run, this.playthrough));
    this.#noteBests();
  }

  #payMissions(): void {
    const { counts } = this.playthrough.simulation.status;
    const finished = this.#missions.filter((mission) => isFinishedBy(counts, mission));
    this.#missions = this.#missions.filter((mission) => !finished.includes(mission));
    const feats = newFeats(this.#store.getState().progress, 'mission', finished, this.#run.id);
    this.#host.addProgress?.({ feats });
  }

  /** Only as a level ends or the run is left, since counts change with every press. */
  #noteBests(): void {
    const { counts } = this.playthrough.simulation.status;
    const missionBests = newMissionBests(this.#store.getState().progress, this.#missions, counts);
    if (Object.keys(missionBests).length > 0) this.#host.addProgress?.({ missionBests });
  }

  #noteFeats(isFinal: boolean): void {
    const feats = rivalFeatsOf(
      this.#store.getState().progress,
      this.#run,
      this.playthrough,
      isFinal,
    );
    if (Object.keys(feats).length > 0) this.#host.addProgress?.({ feats });
  }

  #settle(): void {
    this.#isSettled = true;
    this.#store.getState().dropSuspended(this.#run.id);
  }
}
