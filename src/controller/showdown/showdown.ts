import { createStore, type StoreApi } from 'zustand';
import type { PackedReplay } from '../../core/recording';
import { LATEST_RULES, seatingText } from '../../games/showdownEntry';
import { FEWEST_PLAYERS } from '../../party/match';
import { BOT, countOf, type Table } from '../../party/showdown';
import type { Means } from '../openRun';
import type { RunSlot } from '../runSlot';
import { loadMatch, OpenMatch, type MatchHost } from './openMatch';
import { TableKeeper } from './tableKeeper';
import { Usher } from './usher';

/** Opens, saves and closes the table's matches. */
export class Showdown {
  readonly keeper: TableKeeper;
  readonly usher: Usher;
  /** A number of its own for each match that has been loaded, while it is on screen. */
  readonly stage: StoreApi<number | undefined> = createStore<number | undefined>(() => undefined);
  match: OpenMatch | undefined;
  readonly #means: Means;
  readonly #slot: RunSlot;
  #opening = new AbortController();
  #stages = 0;

  constructor(means: Means, slot: RunSlot) {
    this.#means = means;
    this.#slot = slot;
    this.keeper = new TableKeeper(means.store);
    this.usher = new Usher(means, {
      table: () => this.keeper.table,
      match: () => this.match,
      change: (changes) => this.change(changes),
      followOtherTabs: () => void this.#followOtherTabs(),
    });
  }

  /** It listens until `signal` aborts. */
  open(signal: AbortSignal): void {
    if (signal.aborted) return;
    this.keeper.follow();
    this.usher.listen(signal);
    window.addEventListener('focus', () => this.#followOtherTabs(), { signal });
    signal.addEventListener('abort', () => {
      this.match?.session?.pause();
      if (this.#means.store.getState().notKept === 'tooLong')
        this.keeper.change({ match: undefined });
      this.#closeMatch();
    });
    this.#openMatch();
    // A failure is told if a match is begun.
    loadMatch({ rules: LATEST_RULES }).catch(() => undefined);
  }

  /** A change that was meant for a table which another tab has since moved on is dropped. */
  change(changes: Partial<Table>): void {
    if (!this.#followOtherTabs()) this.keeper.change(changes);
  }

  /** A rematch too. Bots join someone who is alone. */
  begin(): void {
    const { seats: taken, isByEar } = this.keeper.table;
    if (countOf(taken) === 0 || this.#followOtherTabs()) return;
    const seats = countOf(taken) < FEWEST_PLAYERS ? taken.map((seat) => seat ?? BOT) : taken;
    const parameters = {
      seats: seatingText(seats.map((seat) => seat?.handicap ?? null)),
      byEar: Number(isByEar),
    };
    const seed = this.#means.store.getState().newSeed();
    this.keeper.change({ seats, match: { seed, rules: LATEST_RULES, parameters } });
    this.#openMatch();
  }

  backToLobby(): void {
    this.change({ match: undefined });
    this.#openMatch();
  }

  #followOtherTabs(): boolean {
    const hasChanged = this.keeper.follow();
    if (hasChanged) this.#openMatch();
    return hasChanged;
  }

  #closeMatch(): void {
    this.#opening.abort();
    this.#opening = new AbortController();
    this.match?.showOn(undefined);
    this.match = undefined;
    this.usher.forgetTrials();
    this.stage.setState(undefined);
    this.#means.store.setState({ report: null });
  }

  /** Puts the table's match on the screen, if it has one, in place of any other. */
  #openMatch(): void {
    this.#closeMatch();
    const { match } = this.keeper.table;
    const { signal } = this.#opening;
    if (!match) return;
    const host: MatchHost = {
      table: () => this.keeper.table,
      pollPads: () => this.usher.pollPads(),
      lacksAPad: () => this.usher.padlessSeats.length > 0,
      onReport: (report) => this.usher.endTrials(report),
      onCheckpoint: (replay) => this.#keep(replay, signal),
      onFailure: (error) => this.#slot.stopFor({ id: 'failure', error }),
    };
    this.#slot.whileOpening(async () => {
      const opened = await OpenMatch.load(this.#means, match, host, signal);
      if (signal.aborted) return;
      this.match = opened;
      this.#means.store.setState({ report: opened.lastReport ?? null, notKept: null });
      this.stage.setState(++this.#stages);
    });
  }

  #keep(replay: PackedReplay | undefined, signal: AbortSignal): void {
    const { keeper } = this;
    const { match } = keeper.table;
    if (keeper.follow()) {
      this.#opening.abort();
      // The frame is finished first, since this takes its canvas away.
      queueMicrotask(() => this.match && this.#openMatch());
    }
    if (signal.aborted || !match) return;
    if (replay) keeper.change({ match: { ...match, replay } });
    const { failure } = keeper.store.getState();
    const unwritten = failure && (failure === 'full' ? 'full' : 'blocked');
    this.#means.store.setState({ notKept: replay ? unwritten : 'tooLong' });
  }
}
