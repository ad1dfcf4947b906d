import { shallow } from 'zustand/shallow';
import type { Choice, Game, GameEvent, Status } from '../../core/game';
import type { Point, Size } from '../../core/geometry';
import { IDLE, isHeld, placeOf, SECOND_ACTION, type Input } from '../../core/input';
import { message } from '../../core/message';
import type { Simulation } from '../../core/simulation';
import type { Speaker } from '../../core/sound';
import type { Moment, Painter } from '../../core/view';
import { MARKERS } from '../../graphics/markers';
import { SchemeSwitch } from '../../input/schemeSwitch';
import type { Phase, Playback, Report } from '../playback';
import { Ticker } from '../ticker';
import type { Coach } from './coach';
import { Decisions } from './decisions';
import type { Playthrough } from './playthrough';

const RESUME_BEAT_SECONDS = 0.5;
const RESUME_BEATS = 3;
/** Long enough to see what ended the run, or for the show that a grand ending puts on. */
const SECONDS_TO_RESULT = { usual: 0.5, grand: 3 };
/** The most that a crash can lose. */
const SECONDS_BETWEEN_CHECKPOINTS = 2;

/** Untimed play is worked by buttons, so a run that waits for a press offers one. */
const START: Choice = { id: 'start', about: message('about.start'), input: IDLE, ticks: 0 };

export interface LiveRunListener {
  onReport(report: Report): void;
  /** The run should be saved as it stands. */
  onCheckpoint(): void;
}

export interface LiveStart {
  cabinet: { field: Size; pictures?: { start?: string } };
  untimed: boolean;
  game: Game;
  /** One that has begun already comes back paused. */
  playthrough: Playthrough;
  /** The press that asked for this run also starts it. */
  startsAtOnce: boolean;
  /** Where several play, it gives each tick's input in place of the scheme. */
  nextInput?: () => Input;
}

/** Something has been won, or lost, that closing the tab must not undo. */
function isTurningPoint(now: Status, before: Status): boolean {
  return (
    now.total < before.total ||
    now.figures.lives !== before.figures.lives ||
    now.figures.misses !== before.figures.misses ||
    JSON.stringify(now.result) !== JSON.stringify(before.result)
  );
}

/** Drives a run in play: its clock, its pauses and its questions. It touches no browser API. */
export class LiveRun implements Playback {
  readonly playthrough: Playthrough;
  readonly simulation: Simulation;
  readonly schemes: SchemeSwitch;
  playsByEar = false;
  coach: Coach | null = null;
  /** A percentage. It slows play, but not countdowns. */
  speed = 100;
  readonly #isAlwaysUntimed: boolean;
  readonly #listener: LiveRunListener;
  readonly #seatsInput: LiveStart['nextInput'];
  readonly #ticker = new Ticker();
  readonly #decisions = new Decisions();
  #isWaiting: boolean;
  #isPaused: boolean;
  #isHeldBack = false;
  /** A pause took the button from the player's hand, which is not letting go. */
  #awaitsHold = false;
  #wantsSecondAction = false;
  #secondsToResume = 0;
  #secondsOver = 0;
  #secondsUnsaved = 0;
  #reported: Report | null = null;
  #reportedStatus: string | undefined;

  constructor(start: LiveStart, speaker: Speaker, listener: LiveRunListener) {
    const { cabinet, game, playthrough, untimed } = start;
    const { field } = cabinet;
    const { simulation } = playthrough;
    const waypoint = (): Point | undefined => game.waypoint?.(simulation.state);
    this.playthrough = playthrough;
    this.simulation = simulation;
    this.schemes = new SchemeSwitch(simulation.status.scheme, { field, speaker, waypoint });
    this.#listener = listener;
    this.#seatsInput = start.nextInput;
    this.#isAlwaysUntimed = untimed;
    const hasBegun = simulation.tick > 0;
    this.#isPaused = hasBegun && !this.#isOver;
    this.#isWaiting = !hasBegun && cabinet.pictures?.start !== undefined && !start.startsAtOnce;
    if (this.#isWaiting && untimed) this.#decisions.open([START]);
    if (untimed) playthrough.notePace({ speed: 100, untimed });
  }

  get phase(): Phase {
    if (this.#isPaused) return 'paused';
    if (this.#isWaiting) return 'waiting';
    return this.#resumingIn > 0 ? 'countdown' : this.simulation.status.phase;
  }

  get untimed(): boolean {
    return (
      this.#isAlwaysUntimed ||
      (this.playsByEar && this.simulation.status.speech?.needsWords === true)
    );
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
    this.schemes.release();
    // A choice that has been made is seen through, so that leaving cannot take it back.
    while (this.#decisions.isHolding) this.#tick(this.#decisions.takeInput(), () => undefined);
    this.#isPaused = !this.#isOver;
    this.#report();
    this.#checkpoint();
  }

  resume(): void {
    if (!this.#isPaused) return;
    this.#isPaused = false;
    if (this.simulation.tick > 0) this.#ask();
    const needsWarning = !this.untimed && !this.#isWaiting && !this.#decisions.isOpen;
    this.#secondsToResume = needsWarning ? RESUME_BEATS * RESUME_BEAT_SECONDS : 0;
    const isHoldInPlay = this.schemes.scheme.holds && this.simulation.status.phase === 'playing';
    this.#awaitsHold = needsWarning && isHoldInPlay === true && this.playthrough.endsHeld;
    this.#report();
    this.#checkpoint();
  }

  choose(index: number): boolean {
    const isChosen = !this.#isPaused && this.#decisions.choose(index);
    if (isChosen) this.#isWaiting = false;
    this.#report();
    return isChosen;
  }

  /** It is done on the next tick. Untimed play has it among its choices. */
  askSecondAction(): void {
    const offered = this.offered.findIndex(({ input }) => input.answer === SECOND_ACTION);
    if (offered >= 0) this.choose(offered);
    else if (this.phase === 'playing' && !this.untimed && this.simulation.status.secondAction)
      this.#wantsSecondAction = true;
  }

  get offered(): readonly Choice[] {
    return this.#decisions.offered;
  }

  advance(elapsed: number, react: (event: GameEvent) => void): void {
    if (!this.#isPaused) this.#pass(elapsed, react);
    this.#report();
  }

  #pass(elapsed: number, react: (event: GameEvent) => void): void {
    if (this.#isOver) this.#secondsOver += elapsed;
    else if (this.#secondsToResume > 0) this.#secondsToResume -= elapsed;
    else if (!this.#isWaiting) this.#runClock(elapsed, react);
    if (!this.#isOver)
      this.schemes.controls.controller.update(this.simulation.scene, elapsed, this.fraction);
  }

  #runClock(elapsed: number, react: (event: GameEvent) => void): void {
    const speed = this.simulation.status.phase === 'playing' ? this.speed : 100;
    this.playthrough.notePace({ speed, untimed: false });
    this.#decisions.wait(elapsed);
    this.#ticker.add((elapsed * speed) / 100);
    while (!this.#isStopped && this.#ticker.takeTick()) {
      const input = this.#nextInput();
      const coach = this.untimed ? null : this.coach;
      this.#awaitsHold &&= !this.untimed && !isHeld(input);
      this.#isHeldBack =
        this.#awaitsHold || (coach?.holdsBack(this.simulation, this.schemes, input) ?? false);
      if (!this.#isHeldBack) this.#tick(input, react);
    }
    if (this.#isStopped) this.#ticker.clear();
    else this.#secondsUnsaved += elapsed;
    if (this.#secondsUnsaved >= SECONDS_BETWEEN_CHECKPOINTS) this.#checkpoint();
  }

  get #isStopped(): boolean {
    return this.#isOver || this.#decisions.isOpen;
  }

  #nextInput(): Input {
    if (this.#decisions.isHolding) return this.#decisions.takeInput();
    if (this.untimed) return IDLE;
    if (this.#seatsInput) return this.#seatsInput();
    const input = this.schemes.controls.controller.input(this.simulation.scene);
    if (!this.#wantsSecondAction) return input;
    this.#wantsSecondAction = false;
    return { ...input, answer: SECOND_ACTION };
  }

  #tick(input: Input, react: (event: GameEvent) => void): void {
    const before = this.simulation.status;
    const events = this.playthrough.step(input);
    const { status } = this.simulation;
    // A thumb that rests there from the last round must not make a move by lifting.
    if (status.level !== before.level) this.schemes.dropHolds();
    this.schemes.use(status.scheme);
    if (this.untimed) this.playthrough.notePace({ speed: 100, untimed: true });
    for (const event of events) react(event);
    const isAnswer = input.answer !== 0 || (this.untimed && input.presses.length > 0);
    const hasJustBegun = this.simulation.tick === 1;
    if (hasJustBegun || isAnswer || (status !== before && isTurningPoint(status, before)))
      this.#secondsUnsaved = Infinity;
    // A held choice must not run on into the next round.
    if (status.phase !== 'playing') this.#decisions.letGo();
    this.#ask();
  }

  #ask(): void {
    const mayAsk = this.untimed || this.simulation.status.phase === 'between';
    if (mayAsk && !this.#decisions.isHolding && !this.#decisions.isOpen)
      this.#decisions.open(this.simulation.choices);
  }

  #checkpoint(): void {
    this.#secondsUnsaved = 0;
    this.#listener.onCheckpoint();
  }

  #report(): void {
    const { status } = this.simulation;
    const isGrand = status.ending?.isGrand && !this.untimed;
    const report: Report = {
      phase: this.phase,
      status,
      choices: this.#decisions.offered,
      resumingIn: this.#resumingIn,
      isResultDue: this.#secondsOver >= SECONDS_TO_RESULT[isGrand ? 'grand' : 'usual'],
      wasAssisted: this.playthrough.wasAssisted,
      rivalScore: this.playthrough.ghost?.score,
      rivalMark: this.playthrough.rival?.mark,
      hasRivalLed: this.playthrough.rival?.hasLed,
    };
    const last = this.#reported;
    if (shallow(report, last)) return;
    this.#reported = report;
    // Most events leave the status reading just as it did, and the shell need not hear of those.
    // Nor does it show the counts, which change with every press.
    const text = JSON.stringify({ ...status, counts: undefined });
    if (text === this.#reportedStatus && shallow(report, last && { ...last, status })) return;
    this.#reportedStatus = text;
    this.#listener.onReport(report);
  }

  drawMarkers(moment: Moment, painter: Painter): void {
    if (this.phase === 'playing')
      this.playthrough.ghost?.draw(moment.fraction, this.simulation.scene.player, painter);
    // A newcomer has the hand to watch.
    if (this.showsThings && !this.coach && !this.#isWaiting)
      this.playthrough.rival?.draw(this.simulation, moment, painter);
    const { scheme, controls, showsKeyAids } = this.schemes;
    // A stick gives no target away, and a thumb must find it before play goes on.
    if (!this.untimed && (this.showsThings || scheme.drags))
      controls.overlay.draw(moment, painter, showsKeyAids);
    if (this.#awaitsHold && !this.#isPaused) controls.overlay.askForHold?.(moment, painter);
    if (!this.showsThings) return;
    if (this.phase === 'waiting') this.coach?.drawStart(moment, painter);
    else if (this.phase === 'playing' || this.phase === 'countdown')
      this.coach?.draw(this.simulation, this.schemes, moment, painter);
    if (scheme.takesAnyPress) return;
    for (const { input } of this.offered) {
      const [press] = input.presses;
      if (!press) continue;
      const { x, y } = placeOf(press, painter.field);
      painter.draw(MARKERS.wideMark, 0, x, y);
    }
  }
}
