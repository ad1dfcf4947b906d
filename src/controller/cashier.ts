import { isFinishedBy, missionsOfRun, newMissionBests, type Mission } from '../career/missions';
import { newFeats, type Progress } from '../career/progress';
import { shownCabinets } from '../games/catalogue';
import type { Playthrough } from '../runtime/live/playthrough';
import type { Run } from '../scores/run';
import type { ArcadeStore } from '../store/arcadeStore';
import { earningsOf, featsOfResult } from './earnings';

/** Pays one run into its owner's progress as it goes: for its play, its missions and its rival. */
export class Cashier {
  readonly #store: ArcadeStore;
  readonly #run: Run;
  readonly #playthrough: Playthrough;
  readonly #add: (more: Partial<Progress>) => void;
  /** Those that it may still finish. */
  #missions: readonly Mission[];
  /** The result as it was last paid for. One that a run comes back with was paid before it left. */
  #paidFor: string | undefined;

  constructor(
    store: ArcadeStore,
    run: Run,
    playthrough: Playthrough,
    add: (more: Partial<Progress>) => void,
  ) {
    this.#store = store;
    this.#run = run;
    this.#playthrough = playthrough;
    this.#add = add;
    this.#missions = missionsOfRun(this.#progress, shownCabinets, run);
    this.#paidFor = JSON.stringify(playthrough.simulation.status.result);
  }

  get #progress(): Progress {
    return this.#store.getState().progress;
  }

  /** Those that are finished, and not yet paid. */
  get missionsDue(): Mission[] {
    const { counts } = this.#playthrough.simulation.status;
    return this.#missions.filter((mission) => isFinishedBy(counts, mission));
  }

  /** `isFinal` once the run has ended or been given up. */
  pay(isFinal: boolean): void {
    this.#payMissions();
    this.#payPlay();
    const feats = featsOfResult(this.#progress, this.#run, this.#playthrough, isFinal);
    if (Object.keys(feats).length > 0) this.#add({ feats });
  }

  /** Only as a level ends or the run is left, since counts change with every press. */
  noteBests(): void {
    const { counts } = this.#playthrough.simulation.status;
    const missionBests = newMissionBests(this.#progress, this.#missions, counts);
    if (Object.keys(missionBests).length > 0) this.#add({ missionBests });
  }

  #payMissions(): void {
    const due = this.missionsDue;
    if (due.length === 0) return;
    this.#missions = this.#missions.filter((mission) => !due.includes(mission));
    this.#add({ feats: newFeats(this.#progress, 'mission', due, this.#run.id) });
  }

  /** Like its score, a run's tickets are for the levels that it has finished. */
  #payPlay(): void {
    const result = JSON.stringify(this.#playthrough.simulation.status.result);
    if (result === this.#paidFor) return;
    this.#paidFor = result;
    this.#add(earningsOf(this.#run, this.#playthrough));
    this.noteBests();
  }
}
