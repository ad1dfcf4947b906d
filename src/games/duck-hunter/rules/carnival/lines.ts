import { lengthOf } from '../../../../core/geometry';
import { sum } from '../../../../core/math';
import type { Body, Thing } from '../../../../core/scene';
import { corkTimes, type Gun } from './gun';
import type { Target } from './targets';
import { LINE_OVERLAP } from './tuning';
import type { Version } from './versions';

/** Now, or after so many ticks on their present courses. */
export function areInLine(one: Body, other: Body, ticks = 0): boolean {
  const across = other.x - one.x + (other.vx - one.vx) * ticks;
  const down = other.y - one.y + (other.vy - one.vy) * ticks;
  return lengthOf(across, down) <= LINE_OVERLAP * (one.radius + other.radius);
}

function fallsWith(target: Target, other: Target): boolean {
  return other.role === 'reward' && (other.hangsFrom === target.id || areInLine(target, other));
}

/**
 * All that a shot at `struck` takes. It goes by the target and not by the place pressed, so a shot
 * from the keys, which is always at a centre, takes as many as any other. Decoys are never in line.
 */
export function lineThrough(struck: Target, flying: readonly Target[]): Target[] {
  const line = [struck];
  // The loop also visits those that it adds.
  for (const target of line)
    for (const other of flying)
      if (!line.includes(other) && fallsWith(target, other)) line.push(other);
  return line;
}

/** What the next shot would multiply the points of so many ducks by, before the combo. */
export function lineTimes(count: number, gun: Pick<Gun, 'shots'>, version: Version): number {
  return count > 1 ? Math.min(count, version.mostLineTimes) * corkTimes(gun, version) : 1;
}

export function worthOf(line: readonly Thing[], gun: Pick<Gun, 'shots'>, version: Version): number {
  return sum(line.map(({ value }) => value)) * lineTimes(line.length, gun, version);
}

/** Brings `inLine` up to date, and returns a target whose line has grown, if any has. */
export function countLines(flying: readonly Target[]): Target | undefined {
  let grown: Target | undefined;
  for (const target of flying) {
    const count = target.role === 'reward' ? lineThrough(target, flying).length : 1;
    if (count > target.inLine) grown = target;
    target.inLine = count;
  }
  return grown;
}

/** All that will be in line with it at its key moment, itself included. */
export function meetingOf(target: Target, targets: readonly Target[]): Target[] {
  return targets.filter(
    ({ part, formation, clock }) =>
      part.meets && formation === target.formation && clock === target.clock,
  );
}

/** Brings `meetsIn` up to date. A meeting is off once only one is left, and over once they part. */
export function timeMeetings(flying: readonly Target[], coming: readonly Target[]): void {
  const all = [...flying, ...coming];
  for (const target of flying) {
    const isOn =
      target.part.meets &&
      (target.clock < 0 || target.inLine > 1) &&
      meetingOf(target, all).length > 1;
    target.meetsIn = isOn ? -target.clock : undefined;
  }
}
