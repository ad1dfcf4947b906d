import * as v from 'valibot';
import { isSameEvent } from '../party/events';
import {
  endTurn,
  FEWEST_PLAYERS,
  FORMATS,
  LONGEST_PLAYER_NAME,
  MATCH_VERSION,
  MOST_EVENTS,
  MOST_LIVES,
  MOST_PLAYERS,
  MOST_TURNS_A_PLAYER,
  type Match,
  type PartyEvent,
} from '../party/match';
import { cleanName } from './names';
import { parseJson, readVersioned, shortText, wholeNumber, type ReadError } from './readRecord';
import { LARGEST_SEED } from './runFormat';
import type { SafeStorage, WriteFailure } from './safeStorage';

const MATCH_KEY = 'party';

function listOf<Item>(
  item: v.GenericSchema<Item>,
  fewest: number,
  most: number,
): v.GenericSchema<Item[]> {
  return v.pipe(v.array(item), v.minLength(fewest), v.maxLength(most));
}

const playerNumber = wholeNumber(0, MOST_PLAYERS - 1);

const PlayerSchema = v.object({
  character: shortText(40),
  name: v.pipe(shortText(LONGEST_PLAYER_NAME), v.transform(cleanName)),
  assists: v.object({
    speed: wholeNumber(10, 100),
    waitForMe: v.boolean(),
    oneSwitch: v.boolean(),
    scanMilliseconds: wholeNumber(500, 5000),
    playsByEar: v.boolean(),
    device: v.optional(v.picklist(['mouse', 'touch', 'keyboard', 'gamepad'])),
  }),
});

const TurnSchema = v.object({
  player: playerNumber,
  event: wholeNumber(0, MOST_EVENTS - 1),
  score: wholeNumber(0, Number.MAX_SAFE_INTEGER),
});

const isDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

/** Whether its parts agree with each other, as they do in any match that was played. */
function isCoherent(match: Match): boolean {
  const { format, players, events, dropouts, turns } = endTurn(match);
  return (
    isDistinct(players.map(({ character }) => character)) &&
    dropouts.length < players.length &&
    dropouts.every((player) => player < players.length) &&
    turns.every(({ player, event }) => player < players.length && event < events.length) &&
    (format === 'potato' || isDistinct(turns.map(({ player, event }) => `${player}/${event}`)))
  );
}

const FieldsSchema: v.GenericSchema<Match> = v.object({
  version: v.literal(MATCH_VERSION),
  format: v.picklist(FORMATS),
  seed: wholeNumber(0, LARGEST_SEED),
  players: listOf(PlayerSchema, FEWEST_PLAYERS, MOST_PLAYERS),
  lives: wholeNumber(1, MOST_LIVES),
  events: listOf(v.object({ game: shortText(40), mode: shortText(40) }), 1, MOST_EVENTS),
  turns: listOf(TurnSchema, 0, MOST_PLAYERS * MOST_TURNS_A_PLAYER),
  dropouts: listOf(playerNumber, 0, MOST_PLAYERS),
  inPlay: v.optional(TurnSchema),
});

const MatchSchema = v.pipe(FieldsSchema, v.check(isCoherent));

/** What this version can put in a match. A match with anything else is from a newer one. */
export interface Known {
  characters: readonly string[];
  events: readonly PartyEvent[];
}

/** Keeps the one match. A record that cannot be read is never written over. */
export class MatchStore {
  readonly #storage: SafeStorage;
  readonly #known: Known;
  readonly #key: string;
  #lastSeen: string | null = null;

  /** A game that is shown alone keeps a match of its own, and leaves the arcade's as it is. */
  constructor(storage: SafeStorage, known: Known, onlyGame?: string) {
    this.#key = onlyGame ? `${MATCH_KEY}:${onlyGame}` : MATCH_KEY;
    this.#storage = storage;
    this.#known = known;
  }

  get hasChangedElsewhere(): boolean {
    return this.#storage.read(this.#key) !== this.#lastSeen;
  }

  load(): { match?: Match; readError?: ReadError } {
    const text = this.#storage.read(this.#key);
    this.#lastSeen = text;
    if (text === null) return {};
    const reading = readVersioned(parseJson(text), MATCH_VERSION, MatchSchema);
    if (reading.readError) return { readError: reading.readError };
    const match = reading.value;
    const { characters, events } = this.#known;
    const isKnown =
      match.players.every(({ character }) => characters.includes(character)) &&
      match.events.every((event) => events.some((known) => isSameEvent(known, event)));
    return isKnown ? { match } : { readError: 'newer' };
  }

  /** With `null`, removes the match. */
  save(match: Match | null): WriteFailure | null {
    const { readError } = this.load();
    if (readError) return readError;
    const storageError = match && this.#storage.write(this.#key, match);
    // An older state of the match would offer its turns again.
    if (!match || storageError) this.#storage.remove(this.#key);
    this.#lastSeen = this.#storage.read(this.#key);
    return storageError;
  }

  discardDamaged(): void {
    if (this.load().readError === 'damaged') this.#storage.remove(this.#key);
  }
}
