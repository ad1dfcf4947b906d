import type { GameEvent } from '../core/game';
import type { Box, Point } from '../core/geometry';
import type { Device } from '../core/playStyle';
import { placeAfter } from '../core/scene';
import type { Music, Speaker } from '../core/sound';
import type { Dress, Lettering, Moment, Scenery, View } from '../core/view';
import { CanvasPainter, type Look, type StageLayout } from '../graphics/canvasPainter';
import { fitField } from '../graphics/fit';
import { ArtAhead } from './artAhead';
import { Governor, type FrameTiming } from './governor';
import { LateSceneries } from './lateSceneries';
import { spritesOf, type LoadedGame } from './loadGame';
import type { Playback } from './playback';

/** The canvas fills the window. The page's layout says where the field and the rest go. */
export interface Surface {
  canvas: HTMLCanvasElement;
  fieldArea: HTMLElement;
  mascot: HTMLElement | null;
  tray?: HTMLElement | null;
  steeringPlace?: HTMLElement | null;
}

/** By then the longest of the endings' shows has finished, and the picture can stand still. */
const ENDING_SECONDS = 10;
/** A shorter wait for pictures goes unexplained. */
const NOTICEABLE_SECONDS = 0.4;
const NOTICE: Lettering = { size: 90, colour: '#fff4d6' };

function leaderOfTrail({ phase, simulation, fraction, crosshair }: Playback): Point | undefined {
  if (phase !== 'playing') return undefined;
  const { player } = simulation.scene;
  return player ? placeAfter(player, fraction) : crosshair;
}

/** Shows a run on the canvas, and bakes again whenever the window or the context changes. */
export class Display {
  view: View;
  /** The field in CSS pixels, as last drawn. */
  field: Box = { x: 0, y: 0, width: 1, height: 1 };
  /** Tells a loop that is at rest that the picture may need drawing again. */
  onChange: (() => void) | undefined;
  readonly #surface: Surface;
  readonly #loaded: LoadedGame;
  readonly #context: CanvasRenderingContext2D;
  readonly #moment: Moment = {
    fraction: 0,
    elapsed: 0,
    seconds: 0,
    showsThings: true,
    device: 'mouse',
  };
  readonly #sceneries: LateSceneries;
  readonly #artAhead = new ArtAhead();
  readonly #governor = new Governor();
  readonly #observer: ResizeObserver;
  readonly #listening = new AbortController();
  #look: Look;
  #dress: Dress | undefined;
  #painter: CanvasPainter | null = null;
  /** The picture on the canvas, if it is one that does not move. */
  #still: 'scenery' | 'run' | null = null;
  #secondsOver = 0;
  #secondsAwaitingArt = 0;
  #bakedFor = '';
  #mayHaveChanged = true;
  #pixelRatio = devicePixelRatio;

  constructor(surface: Surface, loaded: LoadedGame, look: Look) {
    const { canvas, fieldArea, mascot, tray, steeringPlace } = surface;
    const context = canvas.getContext('2d', { alpha: false });
    if (!context) throw new Error('This browser would not give the game a canvas.');
    this.#surface = surface;
    this.#loaded = loaded;
    this.#context = context;
    this.#look = look;
    this.view = loaded.game.createView(loaded.words);
    this.#sceneries = new LateSceneries(this.view.sceneries, () => {
      this.#still = null;
      this.onChange?.();
    });

    this.#observer = new ResizeObserver(() => this.remeasure());
    for (const element of [canvas, fieldArea, mascot, tray, steeringPlace])
      if (element) this.#observer.observe(element);
    const { signal } = this.#listening;
    canvas.addEventListener('contextrestored', () => this.#bakeAgain(), { signal });
    if (loaded.dress) void this.#wear(loaded.dress);
  }

  async #wear(dress: Promise<Dress | undefined>): Promise<void> {
    this.#dress = await dress;
    if (this.#dress) this.#bakeAgain();
  }

  #bakeAgain(): void {
    this.#bakedFor = '';
    this.remeasure();
  }

  remeasure(): void {
    this.#mayHaveChanged = true;
    this.onChange?.();
  }

  /** Forgets particles, moods and a round's pictures, which belong to a moment that has been left. */
  resetView(): void {
    this.view = this.#loaded.game.createView(this.#loaded.words);
    this.#painter?.keepOnly(spritesOf(this.view));
    this.#still = null;
  }

  setLook({ isCalm, reducesMotion }: Look): void {
    this.#look = { isCalm, reducesMotion };
    this.remeasure();
  }

  musicOf(state: unknown): Music | null {
    const music = this.view.musicOf(state);
    return music && { ...music, tune: this.#dress?.tune ?? music.tune };
  }

  react(event: GameEvent, speaker: Speaker): void {
    this.view.react(event, speaker, this.#currentPainter());
  }

  get isShedding(): boolean {
    return this.#governor.isShedding;
  }

  /** A frame that drew nothing says nothing of the device. */
  noteTiming(timing: FrameTiming): void {
    if (!this.#still) this.#governor.note(timing);
  }

  /** Until it has, the run must be held. */
  hasArtFor({ simulation }: Playback): boolean {
    return this.view.artDue?.(simulation.state).hasCome() ?? true;
  }

  draw(run: Playback, elapsed: number, device: Device): void {
    const painter = this.#currentPainter();
    this.#secondsOver = run.phase === 'over' ? this.#secondsOver + elapsed : 0;
    const { state } = run.simulation;
    const due = this.view.artDue?.(state);
    if (due) this.#artAhead.keepUpWith(due);
    const hasArt = this.hasArtFor(run);
    this.#secondsAwaitingArt = hasArt ? 0 : this.#secondsAwaitingArt + elapsed;
    const isAtRest = run.phase === 'paused' || this.#secondsOver > ENDING_SECONDS;
    const still = isAtRest && hasArt ? 'run' : null;
    if (still && still === this.#still) return;
    this.#still = still;
    painter.isShedding = this.isShedding;
    const moment = this.#moment;
    moment.elapsed = still ? 0 : elapsed;
    moment.seconds += moment.elapsed;
    moment.device = device;
    moment.fraction = run.fraction;
    moment.showsThings = run.showsThings && hasArt;
    moment.crosshair = run.crosshair;
    const scenery = this.view.sceneryOf?.(state) ?? this.view.sceneries[0];
    painter.drawScenery(this.#shownFor(scenery, moment.seconds));
    this.#dress?.drawTrail?.(leaderOfTrail(run), moment.elapsed, painter);
    this.view.draw(state, moment, painter);
    if (hasArt) run.drawMarkers(moment, painter);
    else if (this.#secondsAwaitingArt > NOTICEABLE_SECONDS) {
      const { width, height } = painter.field;
      painter.write(this.#loaded.words('loading'), NOTICE, width / 2, height / 2);
    }
  }

  drawScenery(): void {
    const painter = this.#currentPainter();
    const first = this.#shownFor(this.view.sceneries[0], 0);
    if (this.#still === 'scenery') return;
    // The cover of a round that was on stage would stay in the picture.
    painter.keepOnly(spritesOf(this.view));
    painter.drawScenery(first);
    this.#still = 'scenery';
  }

  #shownFor(scenery: Scenery, seconds: number): Scenery {
    return this.#dress?.scenery?.(scenery) ?? this.#sceneries.standInFor(scenery, seconds);
  }

  #currentPainter(): CanvasPainter {
    // Moving to a denser screen changes the ratio without resizing anything.
    const isUnchanged = !this.#mayHaveChanged && this.#pixelRatio === devicePixelRatio;
    if (this.#painter && isUnchanged) return this.#painter;
    this.#mayHaveChanged = false;
    this.#pixelRatio = devicePixelRatio;

    const layout = this.#measure();
    const key = JSON.stringify([layout, this.#look]);
    if (this.#painter && key === this.#bakedFor) return this.#painter;
    const { cabinet } = this.#loaded;
    this.#painter?.dispose();
    this.#painter = new CanvasPainter(
      this.#context,
      cabinet.field,
      layout,
      this.#look,
      spritesOf(this.view),
      this.#dress,
    );
    this.#bakedFor = key;
    this.#still = null;
    this.field = layout.field;
    return this.#painter;
  }

  #measure(): StageLayout {
    const { canvas, fieldArea, mascot, tray, steeringPlace } = this.#surface;
    const boxOf = (element: Element): Box => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x, y, width: Math.max(1, width), height: Math.max(1, height) };
    };
    // A layout with no room for a place leaves it no height.
    const placeOf = (element?: HTMLElement | null): Box | null =>
      element?.offsetHeight ? boxOf(element) : null;
    return {
      window: boxOf(canvas),
      field: fitField(this.#loaded.cabinet.field, boxOf(fieldArea)),
      mascot: mascot && boxOf(mascot),
      tray: placeOf(tray),
      steeringPlace: placeOf(steeringPlace),
      devicePixelRatio,
    };
  }

  dispose(): void {
    this.#observer.disconnect();
    this.#listening.abort();
    this.#painter?.dispose();
  }
}
