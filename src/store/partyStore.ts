import { createStore, type StoreApi } from 'zustand';
import type { Assists } from '../core/playStyle';
import { itemAt } from '../core/lists';
import { onlyCabinet, shownCabinets } from '../games/catalogue';
import { CHARACTERS } from '../games/characters';
import { eventsOf, formatsFor, shortEvents } from '../party/events';
import {
  dropOut,
  endTurn,
  FEWEST_PLAYERS,
  newMatch,
  planAfter,
  rematch,
  type Match,
  type Plan,
  type Player,
} from '../party/match';
import { scoreTurn } from '../party/turns';
import { MatchStore } from '../storage/matchStore';
import type { WriteFailure } from '../storage/safeStorage';
import { DEFAULT_SETTINGS } from '../storage/settings';
import type { ArcadeStore } from './arcadeStore';

const USUAL_LIVES = 3;

export interface Party {
  /** What the lobby shows. */
  plan: Plan;
  match: Match | null;
  /** Why the match would not survive a reload. */
  failure: WriteFailure | null;
  /** The last turn was cut short by a reload, or by leaving the page. */
  wasInterrupted: boolean;
  changePlan: (changes: Partial<Plan>) => void;
  /** In the match if there is one, and otherwise in the plan. */
  changePlayer: (player: Player) => void;
  begin: () => void;
  scoreTurn: (score: number) => void;
  endTurn: () => void;
  /** Ends the turn in play, if there is one. */
  interrupt: () => void;
  dropOut: (player: number) => void;
  rematch: () => void;
  backToLobby: () => void;
  discardDamaged: () => void;
  /** Takes up what another tab has played, unless a turn is in play here. */
  catchUp: () => void;
}

export function newPlayer(character: string, from: Assists = DEFAULT_SETTINGS): Player {
  const { speed, waitForMe, oneSwitch, scanMilliseconds, playsByEar } = from;
  const assists = { speed, waitForMe, oneSwitch, scanMilliseconds, playsByEar };
  return { character, name: '', assists };
}

/** Ready to start as it is. The first player is taken to be the owner. */
function firstPlan(owner: Assists): Plan {
  const players = CHARACTERS.slice(0, FEWEST_PLAYERS).map(({ id }, index) =>
    newPlayer(id, index === 0 ? owner : undefined),
  );
  const short = shortEvents(shownCabinets);
  const events = short.length > 0 ? short : eventsOf(shownCabinets);
  return { format: itemAt(formatsFor(shownCabinets), 0), players, lives: USUAL_LIVES, events };
}

function createPartyStore(arcade: ArcadeStore): StoreApi<Party> {
  const { storage, settings, newSeed } = arcade.getState();
  const known = { characters: CHARACTERS.map(({ id }) => id), events: eventsOf(shownCabinets) };
  const saved = new MatchStore(storage, known, onlyCabinet?.id);
  const { match: stored, readError } = saved.load();

  return createStore<Party>()((set, get) => {
    const keep = (match: Match | null): void =>
      set({ match, failure: saved.save(match), wasInterrupted: false });

    function change(step: (match: Match) => Match): void {
      const { match } = get();
      const next = match && step(match);
      if (next !== match) keep(next);
    }

    return {
      plan: firstPlan(settings),
      match: stored ? endTurn(stored) : null,
      failure: readError ?? null,
      wasInterrupted: stored?.inPlay !== undefined,
      changePlan: (changes) => set({ plan: { ...get().plan, ...changes } }),
      changePlayer(changed) {
        const { match, plan, changePlan } = get();
        const players = (match ?? plan).players.map((player) =>
          player.character === changed.character ? changed : player,
        );
        if (match) keep({ ...match, players });
        else changePlan({ players });
      },
      begin: () => keep(newMatch(get().plan, newSeed())),
      scoreTurn: (score) => change((match) => scoreTurn(match, score)),
      endTurn: () => change(endTurn),
      interrupt() {
        if (!get().match?.inPlay) return;
        change(endTurn);
        set({ wasInterrupted: true });
      },
      dropOut: (player) => change((match) => dropOut(match, player)),
      rematch: () => change((match) => rematch(match, newSeed())),
      backToLobby() {
        const { match } = get();
        if (match) set({ plan: planAfter(match) });
        keep(null);
      },
      catchUp() {
        if (get().match?.inPlay || !saved.hasChangedElsewhere) return;
        const { match, readError: failure = null } = saved.load();
        set({ match: match ? endTurn(match) : null, failure, wasInterrupted: false });
      },
      discardDamaged() {
        saved.discardDamaged();
        keep(get().match);
      },
    };
  });
}

const parties = new WeakMap<ArcadeStore, StoreApi<Party>>();

/** It stands apart from the arcade's store, so that none of it is fetched until there is a party. */
export function partyStoreOf(arcade: ArcadeStore): StoreApi<Party> {
  const party = parties.get(arcade) ?? createPartyStore(arcade);
  parties.set(arcade, party);
  return party;
}
