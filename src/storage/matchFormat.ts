import * as v from 'valibot';
import { itemAt } from '../core/lists';
import { message } from '../core/message';
import type { Guest } from '../core/playStyle';
import { isSameEvent } from '../party/events';
import {
  endTurn,
  FEWEST_PLAYERS,
  FORMATS,
  LONGEST_PLAYER_NAME,
  LOBBY_VERSION,
  MATCH_VERSION,
  MOST_EVENTS,
  MOST_LIVES,
  MOST_PLAYERS,
  MOST_TURNS_A_PLAYER,
  type Lobby,
  type Match,
  type PartyEvent,
} from '../party/match';
import { cleanName } from './names';
import { readVersioned, shortText, wholeNumber, type ReadResult } from './readRecord';
import { LARGEST_SEED } from './runFormat';
import { ASSIST_FIELDS } from './settings';

function listOf<Item>(
  item: v.GenericSchema<Item>,
  fewest: number,
  most: number,
): v.GenericSchema<Item[]> {
  return v.pipe(v.array(item), v.minLength(fewest), v.maxLength(most));
}

const playerNumber = wholeNumber(0, MOST_PLAYERS - 1);

export const GuestSchema: v.GenericSchema<Guest> = v.object({
  ...ASSIST_FIELDS,
  device: v.optional(v.picklist(['mouse', 'touch', 'keyboard', 'gamepad'])),
});

const PlayerSchema = v.object({
  character: shortText(40),
  name: v.pipe(shortText(LONGEST_PLAYER_NAME), v.transform(cleanName)),
  assists: GuestSchema,
});

const CHOSEN = {
  format: v.picklist(FORMATS),
  lives: wholeNumber(1, MOST_LIVES),
  events: listOf(v.object({ game: shortText(40), mode: shortText(40) }), 1, MOST_EVENTS),
};

const TurnSchema = v.object({
  player: playerNumber,
  event: wholeNumber(0, MOST_EVENTS - 1),
  score: wholeNumber(0, Number.MAX_SAFE_INTEGER),
});

const isDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

/** Whether its parts agree with each other, as they do in any match that was played. */
function isCoherent(match: Match): boolean {
  const { format, players, events, rules, dropouts, turns } = endTurn(match);
  return (
    rules.length === (format === 'potato' ? 1 : events.length) &&
    isDistinct(players.map(({ character }) => character)) &&
    dropouts.length < players.length &&
    dropouts.every((player) => player < players.length) &&
    turns.every(({ player, event }) => player < players.length && event < events.length) &&
    (format === 'potato' || isDistinct(turns.map(({ player, event }) => `${player}/${event}`)))
  );
}

const FieldsSchema: v.GenericSchema<Match> = v.object({
  version: v.literal(MATCH_VERSION),
  ...CHOSEN,
  seed: wholeNumber(0, LARGEST_SEED),
  rules: listOf(wholeNumber(1, 255), 1, MOST_EVENTS),
  players: listOf(PlayerSchema, FEWEST_PLAYERS, MOST_PLAYERS),
  turns: listOf(TurnSchema, 0, MOST_PLAYERS * MOST_TURNS_A_PLAYER),
  dropouts: listOf(playerNumber, 0, MOST_PLAYERS),
  inPlay: v.optional(TurnSchema),
  hasLaps: v.optional(v.literal(true)),
});

const VersionOneSchema = v.looseObject({ version: v.literal(1), ...CHOSEN });

/** Version 1 did not name its rules. These modes were at their second then, and the rest at their first. */
const SECOND_RULES = ['jackpot', 'easy', 'medium', 'hard'];

function upgrade(data: unknown): unknown {
  if (!v.is(VersionOneSchema, data)) return data;
  const byEvent = data.events.map(({ mode }) => (SECOND_RULES.includes(mode) ? 2 : 1));
  return { ...data, version: MATCH_VERSION, rules: data.format === 'potato' ? [1] : byEvent };
}

const MatchSchema = v.pipe(v.unknown(), v.transform(upgrade), FieldsSchema, v.check(isCoherent));

const LobbySchema: v.GenericSchema<unknown, Lobby> = v.object({
  version: v.literal(LOBBY_VERSION),
  ...CHOSEN,
  players: listOf(PlayerSchema, 0, MOST_PLAYERS),
  bench: listOf(PlayerSchema, 0, MOST_PLAYERS),
  lastMatch: v.optional(MatchSchema),
});

/** What this version can put in a match. A match with anything else is from a newer one. */
export interface Known {
  characters: readonly string[];
  events: readonly PartyEvent[];
  latestRulesOf: (match: Match) => number[];
}

function ifKnown<Value extends Match | Lobby>(
  reading: ReadResult<Value>,
  { characters, events, latestRulesOf }: Known,
): ReadResult<Value> {
  const hasKnownRules = (match: Match): boolean =>
    latestRulesOf(match).every((latest, event) => itemAt(match.rules, event) <= latest);
  const isKnown = (chosen: Match | Lobby): boolean =>
    chosen.players.every(({ character }) => characters.includes(character)) &&
    chosen.events.every((event) => events.some((known) => isSameEvent(known, event))) &&
    (!('rules' in chosen) || hasKnownRules(chosen)) &&
    (!('lastMatch' in chosen && chosen.lastMatch) || isKnown(chosen.lastMatch));
  return reading.readError || isKnown(reading.value)
    ? reading
    : { readError: 'newer', detail: message('unreadable.parameters') };
}

export function readMatch(data: unknown, known: Known): ReadResult<Match> {
  return ifKnown(readVersioned(data, MATCH_VERSION, MatchSchema), known);
}

export function readLobby(data: unknown, known: Known): ReadResult<Lobby> {
  return ifKnown(readVersioned(data, LOBBY_VERSION, LobbySchema), known);
}
