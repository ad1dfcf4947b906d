import { modeOf, type Cabinet } from '../core/cabinet';
import { itemAt } from '../core/lists';
import { cabinetOf, cabinets } from '../games/catalogue';
import type { MatchSettings, PartyEvent } from '../party/match';

export interface Playable {
  cabinet: Cabinet;
  mode: string;
}

export function playableOf({ game, mode }: PartyEvent): Playable {
  const cabinet = cabinetOf(game);
  if (!cabinet) throw new RangeError(`There is no game "${game}"`);
  return { cabinet, mode };
}

/** What is played in one event of a match. */
export function gameOf({ format, events }: MatchSettings, event: number): Playable {
  if (format === 'tournament') return playableOf(itemAt(events, event));
  const cabinet = cabinets.find(({ rounds }) => rounds);
  if (!cabinet?.rounds) throw new RangeError('No game has a mode for turns');
  return { cabinet, mode: cabinet.rounds.turnMode };
}

/** Hot potato has one event. */
export function latestRulesOf(settings: MatchSettings): number[] {
  const events = settings.format === 'tournament' ? [...settings.events.keys()] : [0];
  return events
    .map((event) => gameOf(settings, event))
    .map(({ cabinet, mode }) => modeOf(cabinet, mode).versions.length);
}
