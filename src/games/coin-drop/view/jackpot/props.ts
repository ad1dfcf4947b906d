import type { Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import type { Moment, Painter } from '../../../../core/view';
import { frameAt } from '../../../../graphics/sprites';
import { isWaveOpen, type Jackpot } from '../../rules/jackpot/state';
import type { Twist } from '../../rules/jackpot/tuning';
import {
  FOOTLIGHTS_TOP,
  SPOTLIGHT_RADIUS,
  SPOTLIGHTS,
  spotlightX,
} from '../../rules/jackpot/twists/blackout';
import { CANNONS } from '../../rules/jackpot/twists/fountain';
import { PEGS } from '../../rules/jackpot/twists/pegs';
import { LULL_TICKS } from '../../rules/jackpot/twists/wind';
import { hasTwist, isDark, progressOf, type Wave } from '../../rules/jackpot/wave';
import { FIELD } from '../../rules/tuning';
import { PLAQUES, PROPS } from './sprites';

const DIMMING_SECONDS = 0.5;
const RECOIL_SECONDS = 0.35;
const GUSTS = 7;
const PLAQUE = { inset: 50, spacing: 82, scale: 0.64 };
const DARK = '#070414ee';
/** The dark thins over this band, which begins just below the lower spotlight. */
const FOOTLIGHTS = { top: FOOTLIGHTS_TOP - 14, height: 620 };

/** A twist's props come on when it is announced, a moment before it acts. */
function isStaged(wave: Wave, twist: Twist): boolean {
  return hasTwist(wave, twist) || (wave.ticksToJoin > 0 && wave.twists.includes(twist));
}

/** Fans slide in on the side that the next gust will come from. */
function drawWind({ wind, tick }: Wave, fraction: number, painter: Painter): void {
  const { way, ticksBlown } = wind;
  const isStill = painter.reducesMotion;
  const arrival = isStill ? 1 : clamp((ticksBlown + LULL_TICKS) / 12, 0, 1);
  const x = FIELD.width / 2 - way * (FIELD.width / 2 + 120 - 145 * arrival);
  for (let y = 330; y < 900; y += 420) painter.draw(PROPS.fan, isStill ? 0 : tick >> 1, x, y);
  if (ticksBlown < 0) return;
  const front = isStill ? FIELD.width * 2 : (ticksBlown + fraction) * 22;
  for (let gust = 0; gust < GUSTS; gust++) {
    const along = front - ((gust * 370) % FIELD.width);
    if (along < 0) continue;
    const gustX = FIELD.width / 2 + way * ((along % (FIELD.width + 200)) - 600);
    painter.draw(PROPS.gust, way > 0 ? 0 : 1, gustX, 150 + gust * 130);
  }
}

/** Which twists the wave has, too small and square to pass for coins, and a bar of the coins that are still to come. */
function drawBill(wave: Wave, painter: Painter): void {
  for (const [index, twist] of wave.twists.entries()) {
    const { inset, spacing, scale } = PLAQUE;
    const alpha = isStaged(wave, twist) ? 0.85 : 0.4;
    painter.pose(PLAQUES[twist], inset + index * spacing, inset + 14, 0, scale, scale, alpha);
  }
  painter.fill('#2a0f3d', 0, 0, FIELD.width, 18);
  painter.fill('#5ff0e0', 0, 0, FIELD.width * (1 - progressOf(wave)), 13);
}

/** What the twists put on the stage, behind the coins. */
export class Props {
  readonly #secondsSinceShot = CANNONS.map(() => Infinity);
  #darkness = 0;

  fire({ x }: Point): void {
    this.#secondsSinceShot[CANNONS.findIndex((place) => place === x)] = 0;
  }

  /** The house lights, which reach past the field to the edges of the window. */
  drawLighting(jackpot: Jackpot, { elapsed, fraction }: Moment, painter: Painter): void {
    const { wave, combo } = jackpot;
    const isOpen = isWaveOpen(jackpot);
    const isDimming = isDark(wave, combo) || (wave.ticksToJoin > 0 && isStaged(wave, 'blackout'));
    const change = (isOpen && isDimming ? elapsed : -elapsed) / DIMMING_SECONDS;
    this.#darkness = clamp(this.#darkness + change, 0, 1);
    if (this.#darkness > 0) this.#drawDark(wave.tick + fraction, painter);
  }

  draw(jackpot: Jackpot, { elapsed, fraction }: Moment, painter: Painter): void {
    if (!isWaveOpen(jackpot)) return;
    const { wave } = jackpot;
    drawBill(wave, painter);
    if (hasTwist(wave, 'wind') && wave.tick > 0) drawWind(wave, fraction, painter);
    if (isStaged(wave, 'pegs')) {
      for (const { x, y } of PEGS) {
        painter.draw(PROPS.peg, 0, x, y);
      }
    }
    if (isStaged(wave, 'fountain')) this.#drawCannons(elapsed, painter);
  }

  #drawDark(tick: number, painter: Painter): void {
    const { context, scale, left, top } = painter;
    const { width, height } = context.canvas;
    const bandTop = Math.round(top + FOOTLIGHTS.top * scale);
    const bandHeight = Math.round(FOOTLIGHTS.height * scale);
    context.globalAlpha = this.#darkness;
    context.beginPath();
    context.rect(0, 0, width, bandTop);
    // Each spotlight is a hole in the dark.
    for (const light of SPOTLIGHTS) {
      const x = spotlightX(light, tick);
      painter.draw(PROPS.spotlight, 0, x, light.y);
      context.moveTo(left + (x + SPOTLIGHT_RADIUS) * scale, top + light.y * scale);
      context.arc(
        left + x * scale,
        top + light.y * scale,
        SPOTLIGHT_RADIUS * scale,
        0,
        2 * Math.PI,
      );
    }
    context.fillStyle = DARK;
    context.fill('evenodd');
    context.fillRect(0, bandTop + bandHeight, width, height);
    const band = itemAt(painter.baked(PROPS.footlights).bitmaps, 0);
    context.drawImage(band, 0, bandTop, width, bandHeight);
    context.globalAlpha = 1;
  }

  #drawCannons(elapsed: number, painter: Painter): void {
    for (const [index, x] of CANNONS.entries()) {
      const seconds = itemAt(this.#secondsSinceShot, index) + elapsed;
      this.#secondsSinceShot[index] = seconds;
      const isRecoiling = seconds < RECOIL_SECONDS && !painter.reducesMotion;
      const frame = isRecoiling ? frameAt(PROPS.cannon, seconds / RECOIL_SECONDS) : 0;
      painter.draw(PROPS.cannon, frame, x, FIELD.height - 62);
    }
  }
}
