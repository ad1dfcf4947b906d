// How the machine consults the perks that are held.
import type { Point } from '../../../../../core/geometry';
import { message } from '../../../../../core/message';
import type { WaveEvent } from '../coin';
import { PERKS, type HeldPerk } from './perks/index';
import type { Mishap, Perk } from './perks/perk';
import type { Works } from './state';

export interface PerkWorks extends Works {
  perks: readonly HeldPerk[];
}

/** Calls one hook of each perk, and tells of those that fire. Returns whether any did. */
export function callPerks(
  works: PerkWorks,
  call: (perk: Perk, own: HeldPerk) => Point | undefined,
): boolean {
  let hasFired = false;
  for (const own of works.perks) {
    const at = call(PERKS[own.id], own);
    if (!at) continue;
    hasFired = true;
    works.events.push({ type: 'fired', perk: own.id, at });
  }
  return hasFired;
}

/** Runs a part of the wave's own rules, and lets the perks hear what came of it. */
export function overhear(works: PerkWorks, act: (events: WaveEvent[]) => void): void {
  const events: WaveEvent[] = [];
  act(events);
  works.events.push(...events);
  for (const event of events) callPerks(works, (perk, own) => perk.onEvent?.(works, own, event));
}

export function isSpared(works: PerkWorks, mishap: Mishap, at: Point): boolean {
  const hasFired = callPerks(works, (perk, own) => perk.onMishap?.(works, own, mishap, at));
  const say = mishap === 'leaf' ? message('say.forgiven') : undefined;
  if (hasFired) works.events.push({ type: 'spared', say });
  return hasFired;
}
