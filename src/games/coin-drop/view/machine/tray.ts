import { pointBetween, type Box, type Point } from '../../../../core/geometry';
import type { Painter, Sprite } from '../../../../core/view';
import { easeOut, overshoot } from '../../../../graphics/easing';
import { still } from '../../../../graphics/sprites';
import slot from '../../art/machine/slot.svg';
import star from '../../art/machine/star.svg';
import type { HeldPerk } from '../../rules/jackpot/machine/perks/index';
import { SLOTS } from '../../rules/jackpot/shop/tuning';
import { FIELD } from '../../rules/tuning';
import { PERK_PICTURES } from './pictures';

/** One row, or two if that makes the squares larger. */
function gridOf({ width, height }: Box): { columns: number; side: number } {
  const inOneRow = Math.min(width / SLOTS, height);
  const columns = Math.ceil(SLOTS / 2);
  const inTwo = Math.min(width / columns, height / 2);
  return inTwo > inOneRow ? { columns, side: inTwo } : { columns: SLOTS, side: inOneRow };
}

function placeOfSlot(tray: Box, index: number): Point {
  const { columns, side } = gridOf(tray);
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, SLOTS - row * columns);
  const rows = Math.ceil(SLOTS / columns);
  return {
    x: tray.x + tray.width / 2 + side * ((index % columns) - (inRow - 1) / 2),
    y: tray.y + tray.height / 2 + side * (row - (rows - 1) / 2),
  };
}

const sized =
  (share: number) =>
  (tray: Box): number =>
    gridOf(tray).side * share;
const SLOT = still(slot, sized(0.8));
const STAR = still(star, sized(0.3));
const ICONS = new Map([...PERK_PICTURES].map(([id, url]) => [id, still(url, sized(0.98))]));
/** On the field they are too small and brief to pass for coins. */
const MARKS = new Map([...PERK_PICTURES].map(([id, url]) => [id, still(url, 76)]));

export const TRAY_SPRITES: readonly Sprite[] = [SLOT, STAR, ...ICONS.values(), ...MARKS.values()];

const JOLT_SECONDS = 0.3;
const MARK_SECONDS = 0.6;
/** Under the combo meter. */
const MARK_DROP = 130;
const ARRIVAL = { from: { x: FIELD.width / 2, y: FIELD.height * 0.8 }, seconds: 0.8 };

function drawShelf(tray: Box, { context, scale, left, top }: Painter): void {
  const { columns, side } = gridOf(tray);
  const [width, height] = [columns * side * scale, Math.ceil(SLOTS / columns) * side * scale];
  const x = left + (tray.x + tray.width / 2) * scale - width / 2;
  const y = top + (tray.y + tray.height / 2) * scale - height / 2;
  context.beginPath();
  context.roundRect(x, y, width, height, side * scale * 0.25);
  context.fillStyle = '#1b0b33e0';
  context.fill();
}

/** The perks that are held. One that fires jumps in its slot, and shows its picture where it acted. */
export class Tray {
  readonly #firings = new Map<string, { at: Point; seconds: number }>();
  #arrival = { id: '', seconds: Infinity };

  fire(id: string, at: Point): void {
    const seconds = this.#firings.get(id)?.seconds ?? Infinity;
    if (seconds > MARK_SECONDS) this.#firings.set(id, { at, seconds: 0 });
  }

  welcome(id: string): void {
    this.#arrival = { id, seconds: 0 };
  }

  /** Each slot has a place of its own under the spot, so that perks that fire together are all seen. */
  drawMarks(perks: readonly HeldPerk[], painter: Painter): void {
    for (const [index, { id }] of perks.entries()) {
      const [firing, mark] = [this.#firings.get(id), MARKS.get(id)];
      if (!firing || !mark || firing.seconds >= MARK_SECONDS) continue;
      const share = firing.seconds / MARK_SECONDS;
      const size = painter.reducesMotion ? 1 : overshoot(share * 4);
      const across = (index - (perks.length - 1) / 2) * 62;
      const y = Math.min(firing.at.y + MARK_DROP, FIELD.height - 50);
      painter.pose(mark, firing.at.x + across, y, 0, size, size, 4 * (1 - share));
    }
  }

  draw(perks: readonly HeldPerk[], painter: Painter, elapsed: number): void {
    for (const firing of this.#firings.values()) firing.seconds += elapsed;
    this.#arrival.seconds += elapsed;
    const { tray } = painter;
    if (!tray) return;
    drawShelf(tray, painter);
    for (let index = 0; index < SLOTS; index++) {
      const place = placeOfSlot(tray, index);
      const held = perks[index];
      if (held) this.#drawHeld(held, place, gridOf(tray).side, painter);
      else painter.draw(SLOT, 0, place.x, place.y);
    }
  }

  #drawHeld({ id, stars }: HeldPerk, place: Point, side: number, painter: Painter): void {
    const icon = ICONS.get(id);
    if (!icon) return;
    const flown = id === this.#arrival.id ? this.#arrival.seconds / ARRIVAL.seconds : 1;
    const jolt = 1 - (this.#firings.get(id)?.seconds ?? Infinity) / JOLT_SECONDS;
    if (flown < 1 && !painter.reducesMotion) {
      const { x, y } = pointBetween(ARRIVAL.from, place, flown * flown);
      painter.pose(icon, x, y, 0, 1 + easeOut(1 - flown));
      return;
    }
    if (jolt > 0 && !painter.reducesMotion) painter.pose(icon, place.x, place.y, 0, 1 + 0.3 * jolt);
    else painter.draw(icon, 0, place.x, place.y);
    // One star goes without saying.
    if (stars === 1) return;
    for (let count = 0; count < stars; count++)
      painter.draw(
        STAR,
        0,
        place.x + side * 0.26 * (count - (stars - 1) / 2),
        place.y + side * 0.36,
      );
  }
}
