import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import { placeAfter, thingWithId } from '../../../../core/scene';
import type { Lettering, Painter } from '../../../../core/view';
import { FIELD, WARNING_TICKS } from '../../rules/tuning';
import { lineThrough, lineTimes } from '../../rules/carnival/lines';
import type { Carnival } from '../../rules/carnival/state';
import { ticksToEscape, type Target } from '../../rules/carnival/targets';
import { KINDS } from '../../rules/carnival/tuning';
import { PROPS } from '../sprites';
import { isGoldLoaded } from './corks';
import { FAIR_PROPS, haloFrame, LOOKS } from './sprites';

const PRICE: Lettering = { size: 38, colour: '#ffc933' };
const COUNT: Lettering = { size: 60, colour: '#5ff0e0' };
const GOLD_COUNT: Lettering = { size: 76, colour: '#ffd919' };
/** Clear of the largest duck, and of the mark around a target on offer. */
const COUNT_ASIDE = 140;
const FUSE = { width: 64, height: 9 };

/** What lies behind a target: its string, and the ring that says it is in line. */
function drawBacking(
  target: Target,
  flying: readonly Target[],
  fraction: number,
  painter: Painter,
): void {
  const { x, y } = placeAfter(target, fraction);
  const balloon = thingWithId(flying, target.hangsFrom);
  if (balloon) painter.fill('#fff4d6', x - 2, y - (target.y - balloon.y), 4, target.y - balloon.y);
  if (target.inLine > 1) painter.draw(FAIR_PROPS.halo, haloFrame(target.radius), x, y);
}

function drawTarget(target: Target, fraction: number, painter: Painter): void {
  const { kind, radius, value, entersAt, part } = target;
  const { flap: poses, ticksPerPose } = LOOKS[kind];
  const { x, y } = placeAfter(target, fraction);
  const pose = itemAt(poses, Math.floor((target.clock - entersAt) / ticksPerPose) % poses.length);
  painter.draw(pose, (part.flight.vx ?? 0) < 0 ? 1 : 0, x, y);
  if (target.role === 'hazard') return;

  if (value !== KINDS[kind].points) painter.write(value, PRICE, x, y + radius + 22);
  if (kind === 'weakPoint') {
    const left = x - FUSE.width / 2;
    const share = ticksToEscape(target) / (target.escapesAt - entersAt);
    painter.fill('#2a0f3d', left - 3, y + radius + 5, FUSE.width + 6, FUSE.height + 6);
    painter.fill('#5ff0e0', left, y + radius + 8, FUSE.width * share, FUSE.height);
  }
  if (!target.isFree && ticksToEscape(target) <= WARNING_TICKS)
    painter.draw(PROPS.warning, 0, clamp(x, 36, FIELD.width - 36), clamp(y - radius - 26, 36, 820));
}

/** A line can look like one duck, so the first of it says what it would pay. */
function drawCount(target: Target, carnival: Carnival, fraction: number, painter: Painter): void {
  const line = lineThrough(target, carnival.flying);
  if (line.some(({ id }) => id < target.id)) return;
  const lettering = isGoldLoaded(carnival) ? GOLD_COUNT : COUNT;
  const { size } = lettering;
  const middle = target.x + target.vx * fraction;
  const hasRoom = middle + COUNT_ASIDE + size <= FIELD.width;
  const x = middle + (hasRoom ? COUNT_ASIDE : -COUNT_ASIDE);
  const y = clamp(target.y + target.vy * fraction, size, FIELD.height - size);
  const times = lineTimes(line.length, carnival.gun, carnival.version);
  painter.write(`×${times}`, lettering, clamp(x, size, FIELD.width - size), y);
}

/** Rewards lie above hazards. */
export function drawTargets(carnival: Carnival, fraction: number, painter: Painter): void {
  const { flying } = carnival;
  for (const target of flying) {
    if (target.role === 'hazard') drawTarget(target, fraction, painter);
    else drawBacking(target, flying, fraction, painter);
  }
  for (const target of flying) {
    if (target.role === 'reward') drawTarget(target, fraction, painter);
  }
  for (const target of flying) {
    if (target.inLine > 1) drawCount(target, carnival, fraction, painter);
  }
}
