import { risingPitch } from '../../../audio/effects';
import { phrase } from '../../../audio/notation';
import type { GameEvent } from '../../../core/game';
import { centreOf, pointBetween, type Point } from '../../../core/geometry';
import { itemAt } from '../../../core/lists';
import { clamp } from '../../../core/math';
import type { Words } from '../../../core/message';
import type { Sound, Speaker } from '../../../core/sound';
import type { Lettering, Moment, Painter, Sprite } from '../../../core/view';
import { Particles, type Burst } from '../../../graphics/particles';
import { Popups, SMALL_LOSS } from '../../../graphics/popups';
import { fading } from '../../../graphics/sprites';
import shard from '../art/shard.svg';
import star from '../art/star.svg';
import {
  comboProgress,
  FEVER_TICKS,
  isFever,
  multiplierOf,
  type Combo,
  type ComboEvent,
} from '../rules/combo';
import { FEVER_SPRITES, FeverFrame } from './feverFrame';

const SHARD = fading(shard, 30, 5);
const STAR = fading(star, 40, 1.5, 0.3);
export const COMBO_SPRITES: readonly Sprite[] = [SHARD, STAR, ...FEVER_SPRITES];

const INK = '#2a0f3d';
/** For x1, x2, x3, and x4 or more. */
const COLOURS = ['#d9c6f5', '#5ff0e0', '#ffc933', '#ff7ac8'] as const;
/** The number swells through these sizes when it rises. */
const LETTERINGS = COLOURS.map((colour, step) =>
  [0, 12, 26].map((swell): Lettering => ({ size: 40 + 5 * step + swell, colour })),
);
const BAR = { width: 130, height: 14, gap: 36 };
/** How near to the top or the foot of the field it may stand. */
const MARGIN = 26;
const FOLLOW_RATE = 9;
const SWELL_SECONDS = 0.3;
const SPARKLE: Burst = { count: 10, speed: 330, seconds: 0.55 };

const SOUNDS = {
  comboRose: { notes: phrase('triangle', 0.05, 'C5 E5 G5 C6 - -') },
  comboSlipped: { notes: phrase('triangle', 0.07, 'E5 B4 -'), level: 0.6 },
  comboLost: {
    notes: [
      { wave: 'noise', hertz: 11_000, to: 2500, length: 0.3 },
      ...phrase('square', 0.06, 'G5 Eb5 B4 G4 Eb4 - -'),
    ],
  },
  feverBegan: {
    notes: [
      ...phrase('square', 0.05, 'C5 D5 E5 G5 A5 C6 D6 E6 G6 - - - -'),
      ...phrase('triangle', 0.2, 'C3 G3 C4'),
    ],
  },
  feverEnded: { notes: phrase('triangle', 0.06, 'G6 E6 C6 G5 -'), level: 0.7 },
} as const satisfies Record<ComboEvent['type'], Sound>;

export function isComboEvent(event: GameEvent): event is ComboEvent {
  return event.type in SOUNDS;
}

/** The tune gains a voice with each step, and a fourth in a fever. */
export function layersFor(combo: Combo): number {
  return Math.min(multiplierOf(combo), COLOURS.length) - 1 + Number(isFever(combo));
}

/** The multiplier, and a bar that fills towards the next. It never hides a thing in play. */
export class ComboMeter {
  readonly #words: Words;
  readonly #shards = new Particles(SHARD, 30);
  readonly #stars = new Particles(STAR, 50);
  readonly #popups = new Popups();
  readonly #feverFrame = new FeverFrame();
  #place: Point | undefined;
  #secondsSinceRise = Infinity;

  constructor(words: Words) {
    this.#words = words;
  }

  react(event: ComboEvent, speaker: Speaker, { field }: Painter): void {
    const place = this.#place ?? centreOf(field);
    // A streak too short to have paid goes quietly.
    if (event.type === 'comboLost' && event.multiplier === 1) return;
    speaker.play(
      SOUNDS[event.type],
      event.type === 'comboRose' ? risingPitch(event.multiplier - 2) : 1,
    );
    if (event.type === 'comboRose' || event.type === 'feverBegan') {
      this.#secondsSinceRise = 0;
      this.#stars.burst(place, SPARKLE);
    }
    if (event.type === 'feverBegan') this.#feverFrame.begin();
    if (event.type === 'comboLost') {
      const count = Math.min(30, 4 + event.streak);
      this.#shards.burst(place, { count, speed: 380, lift: 160, gravity: 1700, seconds: 0.9 });
      this.#popups.add(this.#words('combo.lostStreak', { streak: event.streak }), SMALL_LOSS, {
        x: place.x,
        y: place.y + (place.y > field.height - 150 ? -110 : 70),
      });
    }
  }

  /** Draw it before the things in play, so that it hides none. */
  draw(combo: Combo, near: Point, moment: Moment, painter: Painter): void {
    this.drawNews(combo, moment, painter);
    this.drawGauge(combo, near, moment, painter);
  }

  /** The part that spreads over the field: a fever's frame, and words. */
  drawNews(combo: Combo, moment: Moment, painter: Painter): void {
    const left = combo.feverTicks / FEVER_TICKS;
    this.#feverFrame.draw(this.#words('combo.fever'), left, moment, painter);
    this.#popups.draw(painter, moment.elapsed);
  }

  /** The number and the bar, which glide to `near`. */
  drawGauge(combo: Combo, near: Point, { elapsed }: Moment, painter: Painter): void {
    const { width, height } = painter.field;
    const goal = {
      x: clamp(near.x, BAR.width, width - BAR.width),
      y: clamp(near.y, MARGIN, height - MARGIN),
    };
    const share = painter.reducesMotion ? 1 : Math.min(1, FOLLOW_RATE * elapsed);
    this.#place = pointBetween(this.#place ?? goal, goal, share);
    this.#secondsSinceRise += elapsed;

    if (combo.streak > 0) this.#drawBar(combo, this.#place, painter);
    this.#stars.draw(painter, elapsed);
    this.#shards.draw(painter, elapsed);
  }

  #drawBar(combo: Combo, { x, y }: Point, painter: Painter): void {
    const { part, whole } = comboProgress(combo);
    const multiplier = multiplierOf(combo);
    const step = Math.min(multiplier, COLOURS.length) - 1;
    const left = x - BAR.width / 2 + BAR.gap;
    const top = y - BAR.height / 2;
    const filled = isFever(combo) ? combo.feverTicks / FEVER_TICKS : part / whole;
    painter.fill(INK, left - 4, top - 4, BAR.width + 8, BAR.height + 8);
    painter.fill('#6a2bbd', left, top, BAR.width, BAR.height);
    painter.fill(itemAt(COLOURS, step), left, top, BAR.width * filled, BAR.height);
    const notches = isFever(combo) || whole > 10 ? 0 : whole;
    for (let notch = 1; notch < notches; notch++)
      painter.fill(INK, left + (BAR.width * notch) / whole - 1, top, 3, BAR.height);

    const swell = painter.reducesMotion
      ? 0
      : Math.ceil(2 * Math.max(0, 1 - this.#secondsSinceRise / SWELL_SECONDS));
    painter.write(
      this.#words('combo.times', { multiplier }),
      itemAt(itemAt(LETTERINGS, step), swell),
      left - BAR.gap,
      y,
    );
  }
}
