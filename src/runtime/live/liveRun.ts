import type { Choice, Game, GameEvent, Result, Status } from '../../core/game';
import type { Point } from '../../core/geometry';
import { IDLE, placeOf, SECOND_ACTION, type Input } from '../../core/input';
import { message } from '../../core/message';
import { Recorder, type Recording } from '../../core/recording';
import { Simulation } from '../../core/simulation';
import type { Speaker } from '../../core/sound';
import type { Moment, Painter } from '../../core/view';
import { MARKERS } from '../../graphics/markers';
import { SchemeSwitch } from '../../input/schemeSwitch';
import type { Phase, Progress, Run, RunListener } from '../run';
import type { RunSpec } from '../runSpec';
import { Ticker } from '../ticker';
import type { Coach } from './coach';
import { Decisions } from './decisions';
import type { Ghost } from './ghost';

const RESUME_BEAT_SECONDS = 0.5;
const RESUME_BEATS = 3;
/** A result takes presses once the hands have been still this long, or at the latest after this. */
const SETTLE_SECONDS = { quiet: 0.75, latest: 3 };

/** Untimed play is worked by buttons, so a run that waits for a press offers one. */
const START: Choice = { id: 'start', about: message('about.start'), input: IDLE, ticks: 0 };

export interface LiveRunListener extends RunListener {
  /** Called whenever what the run is worth has changed. */
  onResult(result: Result, recording: Recording): void;
}

/** One run in play: its clock, its pauses and its recording. It touches no browser API. */
export class LiveRun implements Run {
  readonly simulation: Simulation;
  readonly schemes: SchemeSwitch;
  playsByEar = false;
  coach: Coach | null = null;
  /** The clock has stopped for a move. */
  wasUntimed: boolean;
  /** A percentage. It slows play, but not countdowns. */
  speed = 100;
  slowestSpeed = 100;
  readonly #isAlwaysUntimed: boolean;
  readonly #listener: LiveRunListener;
  readonly #ghost: Ghost | undefined;
  readonly #ticker = new Ticker();
  readonly #recorder = new Recorder();
  readonly #decisions = new Decisions();
  #isWaiting: boolean;
  #isPaused = false;
  #isHeldBack = false;
  #wantsSecondAction = false;
  #secondsToResume = 0;
  #secondsOver = 0;
  #settlesAt = SETTLE_SECONDS.quiet;
  #reported: Progress | null = null;
  #reportedStatus: string | undefined;
  #reportedResult: string | undefined;

  constructor(game: Game, spec: RunSpec, speaker: Speaker, listener: LiveRunListener) {
    const { cabinet, setup, rival } = spec;
    const { field } = cabinet;
    const simulation = new Simulation(game, setup.seed);
    const waypoint = (): Point | undefined => game.waypoint?.(simulation.state);
    this.simulation = simulation;
    this.schemes = new SchemeSwitch(simulation.status.scheme, { field, speaker, waypoint });
    this.#listener = listener;
    this.#isAlwaysUntimed = spec.untimed;
    this.wasUntimed = spec.untimed;
    this.#isWaiting = cabinet.pictures.start !== undefined && !spec.startsAtOnce;
    if (this.#isWaiting && spec.untimed) this.#decisions.open([START]);
    this.#ghost = rival?.ghost?.create(game);
  }

  get phase(): Phase {
    if (this.#isPaused) return 'paused';
    if (this.#isWaiting) return 'waiting';
    return this.#resumingIn > 0 ? 'countdown' : this.simulation.status.phase;
  }

  get untimed(): boolean {
    return this.#isAlwaysUntimed || (this.playsByEar && this.simulation.status.needsWords === true);
  }

  get fraction(): number {
    return this.#isHeldBack ? 0 : this.#ticker.fraction;
  }

  /** Targets come back on the last beat, in time to find them but not to plan. */
  get showsThings(): boolean {
    return !this.#isPaused && this.#resumingIn <= 1;
  }

  get crosshair(): Point | undefined {
    return this.untimed ? undefined : this.schemes.controls.overlay.crosshair;
  }

  get #resumingIn(): number {
    return Math.max(0, Math.ceil(this.#secondsToResume / RESUME_BEAT_SECONDS));
  }

  get #isOver(): boolean {
    return this.simulation.status.phase === 'over';
  }

  begin(): void {
    if (this.phase !== 'waiting') return;
    this.#isWaiting = false;
    this.#decisions.choose(0);
  }

  pause(): void {
    if (this.#isOver) return;
    this.#isPaused = true;
    this.schemes.release();
    this.#report();
  }

  resume(): void {
    if (!this.#isPaused) return;
    this.#isPaused = false;
    const needsWarning = !this.untimed && !this.#isWaiting && !this.#decisions.isOpen;
    this.#secondsToResume = needsWarning ? RESUME_BEATS * RESUME_BEAT_SECONDS : 0;
    this.#report();
  }

  /** A hand that is still tapping would skip the result as soon as it settled. */
  noteLatePress(): void {
    if (this.#secondsOver >= this.#settlesAt) return;
    this.#settlesAt = Math.min(SETTLE_SECONDS.latest, this.#secondsOver + SETTLE_SECONDS.quiet);
  }

  choose(index: number): boolean {
    const isChosen = !this.#isPaused && this.#decisions.choose(index);
    if (isChosen) this.#isWaiting = false;
    this.#report();
    return isChosen;
  }

  /** It is done on the next tick. Untimed play has it among its choices instead. */
  askSecondAction(): void {
    if (this.phase === 'playing' && this.simulation.status.secondAction)
      this.#wantsSecondAction = true;
  }

  /** Plays a level that cannot be passed to its end at once, so that leaving it loses nothing. */
  playOut(): void {
    while (this.simulation.status.lostCause) this.#tick(IDLE, () => undefined);
  }

  get offered(): readonly Choice[] {
    return this.#decisions.offered;
  }

  advance(elapsed: number, react: (event: GameEvent) => void): void {
    if (this.#isPaused) return;
    if (this.#isOver) this.#secondsOver += elapsed;
    else if (this.#secondsToResume > 0) this.#secondsToResume -= elapsed;
    else if (!this.#isWaiting) this.#runClock(elapsed, react);
    if (!this.#isOver)
      this.schemes.controls.controller.update(this.simulation.scene, elapsed, this.fraction);
    this.#report();
  }

  #runClock(elapsed: number, react: (event: GameEvent) => void): void {
    const speed = this.simulation.status.phase === 'playing' ? this.speed : 100;
    this.slowestSpeed = Math.min(this.slowestSpeed, speed);
    this.#decisions.wait(elapsed);
    this.#ticker.add((elapsed * speed) / 100);
    while (!this.#isStopped && this.#ticker.takeTick()) {
      const input = this.#nextInput();
      const coach = this.untimed ? null : this.coach;
      this.#isHeldBack = coach?.holdsBack(this.simulation, this.schemes, input) ?? false;
      if (!this.#isHeldBack) this.#tick(input, react);
    }
    if (this.#isStopped) this.#ticker.clear();
  }

  get #isStopped(): boolean {
    return this.#isOver || this.#decisions.isOpen;
  }

  #nextInput(): Input {
    if (this.#decisions.isHolding) return this.#decisions.takeInput();
    if (this.untimed) return IDLE;
    const input = this.schemes.controls.controller.input(this.simulation.scene);
    if (!this.#wantsSecondAction) return input;
    this.#wantsSecondAction = false;
    return { ...input, answer: SECOND_ACTION };
  }

  #tick(input: Input, react: (event: GameEvent) => void): void {
    const { simulation } = this;
    const levelBefore = simulation.status.level;
    this.#recorder.add(input);
    const events = simulation.step(input);
    this.wasUntimed ||= this.untimed;
    const { phase, level, scheme } = simulation.status;
    this.schemes.use(scheme);
    this.#ghost?.keepUpWith(level, level > levelBefore);
    if (phase === 'over') this.#ghost?.finish();
    if (events.length > 0) {
      for (const event of events) react(event);
      this.#reportResult(simulation.status);
    }
    // A held choice must not run on into the next round.
    if (phase !== 'playing') this.#decisions.letGo();
    if ((this.untimed || phase === 'between') && !this.#decisions.isHolding) {
      this.#decisions.open(simulation.choices);
    }
  }

  #reportResult({ result }: Status): void {
    const text = JSON.stringify(result);
    if (!result || text === this.#reportedResult) return;
    this.#reportedResult = text;
    this.#listener.onResult(result, this.#recorder.recording);
  }

  #report(): void {
    const { phase } = this;
    const { status } = this.simulation;
    const choices = this.#decisions.offered;
    const resumingIn = this.#resumingIn;
    const isSettled = this.#secondsOver >= this.#settlesAt;
    const rivalScore = this.#ghost?.score;
    const isUntouched = this.simulation.tick === 0;
    const wasAssisted = this.slowestSpeed < 100 || this.wasUntimed;
    const last = this.#reported;
    const isRestUnchanged =
      last?.phase === phase &&
      last.choices === choices &&
      last.resumingIn === resumingIn &&
      last.isSettled === isSettled &&
      last.isUntouched === isUntouched &&
      last.wasAssisted === wasAssisted &&
      last.rivalScore === rivalScore;
    if (isRestUnchanged && last.status === status) return;

    this.#reported = {
      phase,
      status,
      choices,
      resumingIn,
      isSettled,
      isUntouched,
      wasAssisted,
      rivalScore,
    };
    // Most events leave the status reading just as it did, and the shell need not hear of those.
    const text = JSON.stringify(status);
    if (isRestUnchanged && text === this.#reportedStatus) return;
    this.#reportedStatus = text;
    this.#listener.onProgress(this.#reported);
  }

  drawMarkers(moment: Moment, painter: Painter): void {
    if (!this.showsThings) return;
    if (this.phase === 'playing')
      this.#ghost?.draw(moment.fraction, this.simulation.scene.player, painter);
    const { controls, showsKeyAids } = this.schemes;
    if (!this.untimed) controls.overlay.draw(moment, painter, showsKeyAids);
    if (this.phase === 'waiting') this.coach?.drawStart(moment, painter);
    else if (this.phase === 'playing' || this.phase === 'countdown')
      this.coach?.draw(this.simulation, this.schemes, moment, painter);
    if (this.schemes.scheme.takesAnyPress) return;
    for (let index = 0; index < this.offered.length; index++) {
      const press = this.offered[index]?.input.presses[0];
      if (!press) continue;
      const { x, y } = placeOf(press, painter.field);
      painter.draw(MARKERS.wideMark, 0, x, y);
    }
  }
}
