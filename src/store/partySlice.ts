import type { StateCreator } from 'zustand';
import { itemAt } from '../core/lists';
import type { Assists } from '../core/playStyle';
import { onlyCabinet, shownCabinets } from '../games/catalogue';
import { CHARACTERS } from '../games/characters';
import { eventsOf, formatsFor, shortEvents } from '../party/events';
import {
  endTurn,
  FEWEST_PLAYERS,
  LOBBY_VERSION,
  newMatch,
  rematch,
  settingsAfter,
  type Lobby,
  type Match,
  type Player,
} from '../party/match';
import { dropOut, eventJustEnded, nextTurn, scoreTurn } from '../party/turns';
import { readLobby, readMatch } from '../storage/matchFormat';
import type { SafeStorage, WriteFailure } from '../storage/safeStorage';
import { DEFAULT_SETTINGS } from '../storage/settings';
import { SingleRecord } from '../storage/singleRecord';
import type { SavesSlice } from './savesSlice';
import type { ShellSlice } from './shellSlice';
import { latestRulesOf } from './partyGames';

const USUAL_LIVES = 3;

/** A game that is shown alone keeps a party of its own, and leaves the arcade's as it is. */
const SUFFIX = onlyCabinet ? `:${onlyCabinet.id}` : '';

export interface PartySlice {
  /** For Showdown, whose code and record are fetched only when it is opened. */
  storage: SafeStorage;
  /** Until someone changes it, the lobby is the usual one. See `lobbyOf`. */
  lobby: Lobby | null;
  match: Match | null;
  /** Why the party would not survive a reload. */
  partyFailure: WriteFailure | null;
  /** The last turn could not be carried on, and was counted as it stood. */
  wasInterrupted: boolean;
  /** The event, from 1, whose standings have been passed. */
  standingsSeen: number | undefined;
  changeLobby: (changes: Partial<Lobby>) => void;
  /** A character joins the lobby, or leaves it. */
  togglePlayer: (character: string) => void;
  /** In the match if there is one, and otherwise in the lobby. */
  changePlayer: (player: Player) => void;
  beginMatch: () => void;
  scoreTurn: (score: number) => void;
  endTurn: (wasInterrupted?: boolean) => void;
  passStandings: () => void;
  dropOut: (player: number) => void;
  rematch: () => void;
  backToLobby: () => void;
  discardDamagedParty: () => void;
  /** Takes up what another tab has played. */
  reloadParty: () => void;
}

export function newPlayer(character: string, from: Assists = DEFAULT_SETTINGS): Player {
  const { speed, waitForMe, oneSwitch, scanMilliseconds, playsByEar } = from;
  const assists = { speed, waitForMe, oneSwitch, scanMilliseconds, playsByEar };
  return { character, name: '', assists };
}

/** The usual one is ready to start as it is. Its first player is taken to be the owner. */
export function lobbyOf(lobby: Lobby | null, owner: Assists): Lobby {
  if (lobby) return lobby;
  const short = shortEvents(shownCabinets);
  return {
    version: LOBBY_VERSION,
    format: itemAt(formatsFor(shownCabinets), 0),
    players: CHARACTERS.slice(0, FEWEST_PLAYERS).map(({ id }, index) =>
      newPlayer(id, index === 0 ? owner : undefined),
    ),
    bench: [],
    lives: USUAL_LIVES,
    events: short.length > 0 ? short : eventsOf(shownCabinets),
  };
}

export function showsStandings({ match, standingsSeen }: PartySlice): boolean {
  const event = match && eventJustEnded(match);
  return Boolean(event) && event !== standingsSeen;
}

export function partySlice(
  storage: SafeStorage,
): StateCreator<PartySlice & SavesSlice & ShellSlice, [], [], PartySlice> {
  const known = {
    characters: CHARACTERS.map(({ id }) => id),
    events: eventsOf(shownCabinets),
    latestRulesOf,
  };
  const matchRecord = new SingleRecord(storage, `party${SUFFIX}`, (data) => readMatch(data, known));
  const lobbyRecord = new SingleRecord(storage, `lobby${SUFFIX}`, (data) => readLobby(data, known));

  return (set, get) => {
    const currentLobby = (): Lobby => lobbyOf(get().lobby, get().settings);

    /** A change that was meant for a match which another tab has since moved on is dropped. */
    function change(step: (match: Match | null) => Match | null): void {
      const isStale = matchRecord.hasChangedElsewhere;
      get().reloadParty();
      const match = isStale ? get().match : step(get().match);
      if (match === get().match) return;
      const standingsSeen = match?.turns.length ? get().standingsSeen : undefined;
      set({ match, partyFailure: matchRecord.save(match), wasInterrupted: false, standingsSeen });
    }

    function leaveMatch(next: (match: Match) => Match | null): void {
      change((match) => {
        if (!match) return null;
        const { bench, lastMatch } = currentLobby();
        const settings = settingsAfter(match);
        const isOut = ({ character }: Player): boolean =>
          settings.players.every((player) => player.character !== character);
        const benched = new Map([...bench, ...match.players].map((one) => [one.character, one]));
        get().changeLobby({
          ...settings,
          bench: [...benched.values()].filter(isOut),
          lastMatch: nextTurn(match) ? lastMatch : match,
        });
        return next(match);
      });
    }

    const [storedLobby, { value: stored, readError: matchError }] = [
      lobbyRecord.load(),
      matchRecord.load(),
    ];
    return {
      storage,
      lobby: storedLobby.value ?? null,
      match: stored ?? null,
      partyFailure: matchError ?? storedLobby.readError ?? null,
      wasInterrupted: false,
      // A match that is over opens on its podium.
      standingsSeen: stored && !nextTurn(stored) ? eventJustEnded(stored) : undefined,
      changeLobby(changes) {
        const lobby = { ...currentLobby(), ...changes };
        set({ lobby, partyFailure: lobbyRecord.save(lobby) ?? get().partyFailure });
      },
      togglePlayer(character) {
        const { players, bench } = currentLobby();
        const isThem = (player: Player): boolean => player.character === character;
        const moved = (from: readonly Player[]): Player[] => from.filter((one) => !isThem(one));
        const leaving = players.find(isThem);
        get().changeLobby(
          leaving
            ? { players: moved(players), bench: [...moved(bench), leaving] }
            : {
                players: [...players, bench.find(isThem) ?? newPlayer(character)],
                bench: moved(bench),
              },
        );
      },
      changePlayer(changed) {
        const withChange = ({ players }: Match | Lobby): Player[] =>
          players.map((player) => (player.character === changed.character ? changed : player));
        if (get().match) change((match) => match && { ...match, players: withChange(match) });
        else get().changeLobby({ players: withChange(currentLobby()) });
      },
      beginMatch: () =>
        change(() => newMatch(currentLobby(), get().newSeed(), latestRulesOf(currentLobby()))),
      scoreTurn: (score) => change((match) => match && scoreTurn(match, score)),
      endTurn(wasInterrupted = false) {
        change((match) => match && endTurn(match));
        set({ wasInterrupted });
      },
      passStandings: () =>
        set(({ match }) => ({ standingsSeen: match ? eventJustEnded(match) : undefined })),
      dropOut: (player) => change((match) => match && dropOut(match, player)),
      rematch: () => leaveMatch((match) => rematch(match, get().newSeed(), latestRulesOf(match))),
      backToLobby: () => leaveMatch(() => null),
      reloadParty() {
        // Each may be held in memory alone, so a change to one must not read the other again.
        if (matchRecord.hasChangedElsewhere) {
          const { value = null, readError = null } = matchRecord.load();
          set({ match: value, partyFailure: readError, wasInterrupted: false });
        }
        if (lobbyRecord.hasChangedElsewhere) set({ lobby: lobbyRecord.load().value ?? null });
      },
      discardDamagedParty() {
        matchRecord.discardDamaged();
        lobbyRecord.discardDamaged();
        const { lobby, match } = get();
        set({ partyFailure: matchRecord.save(match) ?? lobbyRecord.save(lobby) });
      },
    };
  };
}
