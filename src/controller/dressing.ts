import { outfitOf, outfitWith, prizesIn } from '../career/prizes';
import type { Cabinet } from '../core/cabinet';
import type { Outfit } from '../core/outfit';
import type { Dress } from '../core/view';
import type { RunKind } from '../scores/run';
import type { Arcade } from '../store/arcadeStore';

/** The part of an outfit that shows in a game. */
export function wornIn({ prizeSlots = [] }: Pick<Cabinet, 'prizeSlots'>, outfit: Outfit): Outfit {
  return outfitWith(prizesIn(outfit).filter(({ slot }) => prizeSlots.includes(slot)));
}

/** Nothing is fetched while nothing is worn, and a game goes on without what cannot be fetched. */
export async function dressOf(worn: Outfit, rivals: Outfit = {}): Promise<Dress | undefined> {
  if (Object.keys({ ...worn, ...rivals }).length === 0) return undefined;
  const wardrobe = await import('../games/wardrobe').catch(() => undefined);
  return wardrobe?.loadDress(worn, rivals);
}

/** A friend's replay wears the friend's prizes, and so does their ghost, in any game. */
export function dressOfRun(
  arcade: Arcade,
  run: RunKind & { cabinet: Cabinet },
): Promise<Dress | undefined> {
  const outfit = (run.kind === 'replay' && run.outfit) || outfitOf(arcade);
  const rivals = ('rival' in run && run.rival?.outfit) || {};
  return dressOf(wornIn(run.cabinet, outfit), wornIn({ prizeSlots: ['hat', 'costume'] }, rivals));
}
