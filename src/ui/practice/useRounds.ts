import { modeOf, type Cabinet } from '../../core/cabinet';
import type { Game } from '../../core/game';
import { useLoaded } from '../useLoaded';

/** One that `isRetired` is dealt only by earlier rules. */
export type Round = NonNullable<Game['rounds']>[number] & { isRetired: boolean };

async function loadRounds(cabinet: Cabinet, mode: string): Promise<Round[]> {
  const latestFirst = modeOf(cabinet, mode).versions.toReversed();
  const games = await Promise.all(latestFirst.map((version) => version.load()));
  return games
    .flatMap(({ rounds = [] }, age) => rounds.map((round) => ({ ...round, isRetired: age > 0 })))
    .filter(({ id }, index, all) => all.findIndex((round) => round.id === id) === index);
}

export function useRounds(cabinet: Cabinet, mode: string): readonly Round[] | undefined {
  return useLoaded(() => loadRounds(cabinet, mode));
}
