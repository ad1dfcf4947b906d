// A press on a coin that has only just gone is no miss.
import { distance, type Point } from '../../../../../core/geometry';
import { placeAfter, type Body } from '../../../../../core/scene';
import type { Machine } from './state';

const MARGIN = 70;
/** A double tap is quick, but a hand that was on its way to a coin takes longer to stop. */
const TICKS = { hand: 15, machine: 36 };

export function leaveTrace(
  machine: Machine,
  { x, y, vx, vy, radius }: Body,
  takenBy: keyof typeof TICKS,
): void {
  machine.traces.push({ x, y, vx, vy, radius, ticksLeft: TICKS[takenBy] });
}

export function isOnTrace({ traces }: Machine, at: Point): boolean {
  return traces.some((trace) => distance(trace, at) <= trace.radius + MARGIN);
}

export function fadeTraces(machine: Machine): void {
  machine.traces = machine.traces
    .filter(({ ticksLeft }) => ticksLeft > 0)
    .map((trace) => ({ ...trace, ...placeAfter(trace, 1), ticksLeft: trace.ticksLeft - 1 }));
}
