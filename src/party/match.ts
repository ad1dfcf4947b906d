import type { SetupParameters } from '../core/game';
import type { Guest } from '../core/playStyle';

export const MATCH_VERSION = 2;
export const LOBBY_VERSION = 1;
export const FORMATS = ['potato', 'tournament'] as const;
export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 8;
export const MOST_EVENTS = 5;
export const MOST_LIVES = 5;
export const LONGEST_PLAYER_NAME = 12;
/** Players whose clock stops might never lose, so Hot potato ends after this many turns a head. */
export const MOST_TURNS_A_PLAYER = 30;

export interface Player {
  character: string;
  /** Empty for the character's own. */
  name: string;
  assists: Guest;
}

export interface PartyEvent {
  game: string;
  mode: string;
}

/** What is agreed before a match. */
export interface MatchSettings {
  format: (typeof FORMATS)[number];
  /** In the order of play. Elsewhere a player is an index of this list. */
  players: readonly Player[];
  /** For Hot potato. */
  lives: number;
  /** For a tournament. */
  events: readonly PartyEvent[];
}

export interface Turn {
  player: number;
  /** An index of `events`; 0 in Hot potato. */
  event: number;
  score: number;
}

/** Only what has happened. Lives, points, places and whose turn it is all follow from it. */
export interface Match extends MatchSettings {
  version: typeof MATCH_VERSION;
  seed: number;
  /** Each event's rules version, so that an update in mid-match leaves the scores comparable. */
  rules: readonly number[];
  turns: readonly Turn[];
  dropouts: readonly number[];
  /** The turn that has begun, with what it would count for if it stopped now. */
  inPlay?: Turn;
  /** Hot potato's laps are fair, and are finished. Without this, one show goes from hand to hand. */
  hasLaps?: true;
}

export interface Lobby extends MatchSettings {
  version: typeof LOBBY_VERSION;
  /** Those who have left it, with their names and assists, in case they join again. */
  bench: readonly Player[];
  /** The last one that reached its podium. */
  lastMatch?: Match;
}

export interface NextTurn extends Omit<Turn, 'score'> {
  seed: number;
  parameters?: SetupParameters;
}

export function newMatch(settings: MatchSettings, seed: number, rules: Match['rules']): Match {
  const { format, players, lives, events } = settings;
  return {
    version: MATCH_VERSION,
    format,
    players,
    lives,
    events,
    seed,
    rules,
    turns: [],
    dropouts: [],
    ...(format === 'potato' && { hasLaps: true }),
  };
}

/** The players who have not dropped out. */
export function present({ players, dropouts }: Match): number[] {
  return [...players.keys()].filter((player) => !dropouts.includes(player));
}

/** Counts the turn in play as it stands, whether it was finished, given up or interrupted. */
export function endTurn(match: Match): Match {
  const { inPlay, ...rest } = match;
  return inPlay ? { ...rest, turns: [...match.turns, inPlay] } : match;
}

/** Those who dropped out stay out, if enough are left. */
export function settingsAfter(match: Match): MatchSettings {
  const { format, lives, events, dropouts } = match;
  const stayed = match.players.filter((_, player) => !dropouts.includes(player));
  return {
    format,
    lives,
    events,
    players: stayed.length < FEWEST_PLAYERS ? match.players : stayed,
  };
}

/** Whoever went first now goes last. */
export function rematch(match: Match, seed: number, rules: Match['rules']): Match {
  const settings = settingsAfter(match);
  const players = [...settings.players.slice(1), ...settings.players.slice(0, 1)];
  return newMatch({ ...settings, players }, seed, rules);
}
