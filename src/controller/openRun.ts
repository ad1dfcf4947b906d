import type { SoundSystem } from '../audio/soundSystem';
import { loadRules } from '../core/cabinet';
import type { Recording } from '../core/recording';
import type { PressGate } from '../input/pressGate';
import type { Surface } from '../runtime/display';
import { GHOST } from '../runtime/live/ghost';
import type { ShellCommand } from '../runtime/live/inputRouter';
import { startLive, type LiveSession } from '../runtime/live/liveSession';
import type { Playthrough } from '../runtime/live/playthrough';
import { loadGame, loadArtDue, type LoadedGame } from '../runtime/loadGame';
import type { Report } from '../runtime/playback';
import { startReplay, type ReplaySession } from '../runtime/replay/replaySession';
import type { Run, Trace } from '../scores/run';
import { deviceInHand, preferencesOf, type ArcadeStore } from '../store/arcadeStore';
import { describe, narrate, wordsOfRun } from '../store/narration';
import { dressOfRun } from './dressing';
import { catchUp, newPlaythrough, type Restoring } from './restore';
import type { RunHost } from './runHost';
import { RunKeeper } from './runKeeper';

/** The elements on which a run is shown and played. */
export interface StageElements extends Surface {
  root: HTMLElement;
}

export interface Means {
  store: ArcadeStore;
  sound: SoundSystem;
  gate: PressGate;
}

export interface Beginning {
  /** A replay's moves, or those of a run that is carried on. */
  recording: Recording;
  trace?: Trace;
  /** Some or all of those moves, played already. */
  headStart?: Playthrough;
  startsAtOnce: boolean;
}

/** One run while it is on the screen. Its loop runs once it has both its game and a stage. */
export class OpenRun {
  readonly run: Run;
  readonly host: RunHost;
  session: LiveSession | ReplaySession | undefined;
  /** A replay has none. */
  keeper: RunKeeper | undefined;
  readonly #means: Means;
  readonly #beginning: Beginning;
  readonly #onFailure: (error: unknown) => void;
  #loaded: LoadedGame | undefined;
  #stage: StageElements | undefined;

  constructor(
    means: Means,
    run: Run,
    beginning: Beginning,
    host: RunHost,
    onFailure: (error: unknown) => void,
  ) {
    this.run = run;
    this.host = host;
    this.#means = means;
    this.#beginning = beginning;
    this.#onFailure = onFailure;
  }

  async load(restoring: Restoring): Promise<void> {
    const { run } = this;
    const { recording, trace, headStart } = this.#beginning;
    const restore = async (): Promise<Playthrough> => {
      const restored = await catchUp(
        headStart ?? (await newPlaythrough(run)),
        recording,
        restoring,
      );
      const game = await loadRules(run.cabinet, run.setup);
      await loadArtDue(game, wordsOfRun(run), restored.simulation.state);
      return restored;
    };
    const dress = dressOfRun(this.#means.store.getState(), run);
    const [loaded, playthrough] = await Promise.all([
      loadGame(run.cabinet, run.setup, run.kind === 'race' ? [GHOST.url] : []),
      run.kind !== 'replay' && restore(),
    ]);
    if (restoring.signal.aborted) return;
    if (playthrough && run.kind !== 'replay') {
      if (trace) playthrough.restorePlayStyles(trace);
      this.keeper = new RunKeeper(this.#means.store, run, playthrough, this.host);
    }
    if (this.keeper?.isLost) {
      this.followOtherTabs();
      return;
    }
    if (playthrough) playthrough.rival?.workAhead('aside', restoring.signal).catch(this.#onFailure);
    this.#loaded = { ...loaded, dress };
    this.showOn(this.#stage);
    this.#showAddress();
  }

  followOtherTabs(): void {
    if (this.keeper) this.host.onChangeElsewhere(this.run, this.keeper.isLost);
  }

  /** With no stage, the loop stops. */
  showOn(stage: StageElements | undefined): void {
    this.session?.stop();
    this.session = undefined;
    this.#stage = stage;
    if (stage && this.#loaded) this.session = this.#startLoop(stage, this.#loaded);
  }

  close(): void {
    const { keeper } = this;
    this.keeper = undefined;
    this.#loaded = undefined;
    this.session?.pause();
    this.showOn(undefined);
    keeper?.leave();
  }

  #startLoop(surface: StageElements, loaded: LoadedGame): LiveSession | ReplaySession {
    const { store, sound, gate } = this.#means;
    const { run, keeper } = this;
    const { recording, startsAtOnce } = this.#beginning;
    const onReport = (report: Report): void => this.#takeReport(report);
    const options = {
      surface,
      loaded,
      sound,
      onFailure: this.#onFailure,
      preferences: preferencesOf(store.getState()),
      deviceInHand: () => deviceInHand(store.getState()),
    };
    if (!keeper) return startReplay(options, run, recording, onReport);
    const stage = surface.root;
    return startLive(
      { ...options, stage, admitsPadPress: () => !gate.isStray({ hand: 'pad', target: stage }) },
      {
        ...run,
        mode: run.setup.mode,
        game: loaded.game,
        playthrough: keeper.playthrough,
        startsAtOnce,
      },
      {
        onReport,
        onCommand: (command) => this.#obey(command),
        onSay: store.getState().announce,
        onCheckpoint: () => this.#checkpoint(),
      },
    );
  }

  #checkpoint(): void {
    if (this.keeper?.checkpoint() === 'lost') queueMicrotask(() => this.followOtherTabs());
  }

  #obey(command: ShellCommand): void {
    const { report, announce } = this.#means.store.getState();
    if (command === 'quit') this.host.quit();
    // A gamepad's command comes in the middle of a frame, which needs its canvas to the end.
    else if (command === 'newRun') queueMicrotask(() => this.host.restart?.());
    else if (report) announce(describe(report, wordsOfRun(this.run)));
  }

  #showAddress(): void {
    const phase = this.keeper?.playthrough.simulation.status.phase;
    if (phase) this.host.showAddress?.(this.run, phase === 'over');
  }

  #takeReport(report: Report): void {
    if (!this.#loaded) return;
    const { store } = this.#means;
    const { run, host } = this;
    const { report: before, wanted, progress, announce } = store.getState();
    store.setState({ report, catchingUp: null, wanted: report.phase === 'paused' ? wanted : null });
    if (run.kind === 'replay') return;
    const current = report.status.rounds?.current;
    const round = current && `${run.cabinet.id}/${current}`;
    if (round && !progress.roundsMet.includes(round)) host.addProgress?.({ roundsMet: [round] });
    if (this.keeper?.hasFinishedMission) this.#checkpoint();
    const offersNewRun = host.restart !== undefined;
    for (const text of narrate(report, before, wordsOfRun(run), offersNewRun)) announce(text);
    if (report.phase === 'over' && before?.phase !== 'over') this.#showAddress();
    // The frame is finished first, since what follows may take its canvas away.
    if (report.isResultDue && !before?.isResultDue) queueMicrotask(() => host.onResultDue?.());
  }
}
