// What a player who plans would shoot next, from the scene alone.
import type { Policy } from '../../core/bots/bot';
import { sum } from '../../core/math';
import { ticksToLeave, type Scene, type Thing } from '../../core/scene';
import { ticksIn } from '../../core/time';
import { SHOTS } from './rules/carnival/tuning';
import type { Version } from './rules/carnival/versions';
import { FIELD } from './rules/tuning';

export interface Aim {
  /** What to shoot now, the most pressing first. */
  targets: readonly Thing[];
  /** If there is nothing to shoot. */
  wouldReload: boolean;
}

/** How near to escaping, in shots' time, each policy lets a duck come while it waits for a line. */
const MARGINS: Readonly<Record<Policy, number>> = { careful: 3.2, usual: 2.5, bold: 2 };
/** What hovers is taken to be leaving this long after it was first seen. */
const USUAL_STAY = ticksIn(3);

/** It waits for lines, shoots the rest meanwhile, and reloads just before each if there is time. */
export function createPlanner(
  version: Version,
  lead: number,
  policy: Policy,
): (scene: Scene) => Aim {
  const ticksToGold = version.reloadTicks.early + lead;
  const firstSeen = new Map<number, number>();
  let tick = 0;

  function ticksLeft(thing: Thing): number {
    const stay = USUAL_STAY - (tick - (firstSeen.get(thing.id) ?? tick));
    return Math.min(Math.abs(thing.vx) < 1 ? stay : Infinity, ticksToLeave(thing, FIELD));
  }

  return ({ things, shots = 0 }) => {
    tick++;
    const rewards = things.filter(({ role }) => role === 'reward');
    for (const { id } of rewards) if (!firstSeen.has(id)) firstSeen.set(id, tick);
    const awaited = rewards.filter(({ meetsIn }) => meetsIn !== undefined);
    const soonest = Math.min(...awaited.map(({ meetsIn = 0 }) => meetsIn));
    const worthOf = (thing: Thing): number =>
      sum(awaited.filter(({ meetsIn }) => meetsIn === thing.meetsIn).map(({ value }) => value));
    // Of equals the first is shot, which in a lift is the balloon.
    const due = awaited
      .filter(({ meetsIn = 0 }) => meetsIn <= lead)
      .toSorted((one, other) => worthOf(other) - worthOf(one));
    const isHolding = soonest < ticksToGold + lead;
    const singles = rewards
      .filter(
        (thing) =>
          !awaited.includes(thing) && (!isHolding || ticksLeft(thing) < MARGINS[policy] * lead),
      )
      .toSorted((one, other) => ticksLeft(one) - ticksLeft(other));
    return {
      targets: [...due, ...singles],
      wouldReload: shots < SHOTS && soonest >= ticksToGold,
    };
  };
}
