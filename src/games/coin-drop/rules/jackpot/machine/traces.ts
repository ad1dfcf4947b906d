// A hand that was on its way to a coin cannot stop at once when the machine takes that coin first.
import { distance, type Point } from '../../../../../core/geometry';
import { placeAfter, type Body } from '../../../../../core/scene';
import type { Machine } from './state';

const TRACE = { ticks: 36, margin: 70 };

export function leaveTrace(machine: Machine, { x, y, vx, vy, radius }: Body): void {
  machine.traces.push({ x, y, vx, vy, radius, ticksLeft: TRACE.ticks });
}

export function isOnTrace({ traces }: Machine, at: Point): boolean {
  return traces.some((trace) => distance(trace, at) <= trace.radius + TRACE.margin);
}

export function fadeTraces(machine: Machine): void {
  machine.traces = machine.traces
    .filter(({ ticksLeft }) => ticksLeft > 0)
    .map((trace) => ({ ...trace, ...placeAfter(trace, 1), ticksLeft: trace.ticksLeft - 1 }));
}
