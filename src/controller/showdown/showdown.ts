import { createStore, type StoreApi } from 'zustand';
import { SPACE, type Hand } from '../../core/hand';
import { SEATS } from '../../core/input';
import { repeated } from '../../core/lists';
import type { PackedReplay } from '../../core/recording';
import { cryOut, LATEST_RULES, seatingText } from '../../games/showdownEntry';
import { listenToHands } from '../../input/devices/hands';
import { FEWEST_PLAYERS } from '../../party/match';
import {
  BOT,
  countOf,
  padlessSeats,
  placeFor,
  seatOf,
  type Seat,
  type Table,
} from '../../party/showdown';
import type { Report } from '../../runtime/playback';
import { describeSeat } from '../../store/seatWords';
import type { Means } from '../openRun';
import type { RunSlot } from '../runSlot';
import { JoiningPress } from './joiningPress';
import { loadMatch, OpenMatch, type MatchHost } from './openMatch';
import { TableKeeper } from './tableKeeper';

/** What the screen shows besides the table. */
export interface Room {
  /** The indexes of the gamepads that are connected. */
  pads: readonly number[];
  /** By seat, how often its button has been tried outside play. */
  greetings: readonly number[];
  /** A number of its own for each match that has been loaded, while it is on screen. */
  stage: number | undefined;
}

/** Seats whoever presses a button, and opens, saves and closes their matches. */
export class Showdown {
  readonly keeper: TableKeeper;
  readonly room: StoreApi<Room> = createStore<Room>(() => ({
    pads: [],
    greetings: repeated(0, SEATS),
    stage: undefined,
  }));
  match: OpenMatch | undefined;
  readonly #means: Means;
  readonly #slot: RunSlot;
  readonly #joining = new JoiningPress();
  /** Seats taken in mid-match by a single press: who had each, and the last game in which to press again. */
  readonly #onTrial = new Map<number, { before: Seat | null; level: number }>();
  #opening = new AbortController();
  #stages = 0;
  #pollPads = (): void => undefined;

  constructor(means: Means, slot: RunSlot) {
    this.#means = means;
    this.#slot = slot;
    this.keeper = new TableKeeper(means.store);
  }

  /** It listens until `signal` aborts. */
  open(signal: AbortSignal): void {
    if (signal.aborted) return;
    this.keeper.follow();
    this.#pollPads = listenToHands(
      {
        onButton: (hand, isDown, event) => this.#onButton(hand, isDown, event),
        onPads: (pads) => this.#onPads(pads),
        onStart: () => this.match?.session?.[this.match.phase === 'paused' ? 'resume' : 'pause'](),
      },
      signal,
    );
    this.#joining.listen(this.#pollPads, signal);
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

  /** A match keeps enough players to go on. */
  mayLeave(): boolean {
    const { match, seats } = this.keeper.table;
    return !match || countOf(seats) > FEWEST_PLAYERS;
  }

  setSeat(index: number, seat: Seat | null): void {
    if (!seat && !this.mayLeave()) return;
    this.#onTrial.delete(index);
    this.change({ seats: this.keeper.table.seats.with(index, seat) });
    this.#means.store.getState().announce(describeSeat(index, seat));
  }

  /** For a seat's own button, worked by a keyboard, a switch or a screen reader. */
  claim(seat: number): void {
    const { seats } = this.keeper.table;
    const { device } = this.#means.store.getState();
    const hasSpace = device !== 'touch' && seatOf(seats, SPACE) === undefined;
    if (!seats[seat]?.hand && device !== 'gamepad')
      this.setSeat(seat, { hand: hasSpace ? SPACE : { kind: 'corner', seat }, handicap: 0 });
    this.#greet(seat);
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
    this.#onTrial.clear();
    this.room.setState({ stage: undefined });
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
      pollPads: () => this.#pollPads(),
      onReport: (report) => this.#endTrials(report),
      onCheckpoint: (replay) => this.#keep(replay, signal),
      onFailure: (error) => this.#slot.stopFor({ id: 'failure', error }),
    };
    this.#slot.whileOpening(async () => {
      const opened = await OpenMatch.load(this.#means, match, host, signal);
      if (signal.aborted) return;
      this.match = opened;
      this.#means.store.setState({ report: opened.lastReport ?? null, notKept: null });
      this.room.setState({ stage: ++this.#stages });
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

  #onPads(pads: number[]): void {
    const { seats } = this.keeper.table;
    const before = padlessSeats(seats, this.room.getState().pads);
    this.room.setState({ pads });
    if (padlessSeats(seats, pads).some((seat) => !before.includes(seat)))
      this.match?.session?.pause();
  }

  #onButton(hand: Hand, isDown: boolean, event?: Event): void {
    const { seats, match } = this.keeper.table;
    const phase = this.match?.phase;
    const isOnStage = phase !== undefined && phase !== 'paused';
    const seat = seatOf(seats, hand);
    if (!isDown) this.#joining.end(hand);
    if (isOnStage) {
      if (event instanceof KeyboardEvent) event.preventDefault();
      if (seat !== undefined) this.match?.press(seat, isDown);
      if (isDown && seat !== undefined) this.#onTrial.delete(seat);
      else if (isDown && phase === 'between') this.#joinInPlay(hand);
    } else if (isDown && (!match || phase === 'paused') && !this.#isForMenus(hand, event)) {
      const place = seat ?? this.#join(hand);
      if (place === undefined) return;
      if (seat === undefined) this.#joining.begin(hand);
      this.#greet(place);
    }
  }

  /** Enter works the menus, unless it is a switch, and in a dialog so does Space. */
  #isForMenus(hand: Hand, event?: Event): boolean {
    if (hand !== SPACE || !(event instanceof KeyboardEvent)) return false;
    const isInDialog = event.target instanceof Element && event.target.closest('dialog') !== null;
    return (
      isInDialog || (event.key === 'Enter' && !this.#means.store.getState().settings.oneSwitch)
    );
  }

  #join(hand: Hand): number | undefined {
    this.#followOtherTabs();
    const { seats } = this.keeper.table;
    if (seatOf(seats, hand) !== undefined) return undefined;
    const place = placeFor(seats, hand, padlessSeats(seats, this.room.getState().pads));
    if (place !== undefined)
      this.setSeat(place, { hand, handicap: seats[place]?.hand ? seats[place].handicap : 0 });
    return place;
  }

  /** A finger that strays onto a bot's corner does not take it. */
  #joinInPlay(hand: Hand): void {
    const { seats } = this.keeper.table;
    const { status } = this.#means.store.getState().report ?? {};
    if (!status || (hand.kind === 'corner' && seats[hand.seat])) return;
    const place = this.#join(hand);
    if (place === undefined) return;
    this.match?.press(place, true);
    const level = status.level + (status.banner ? 0 : 1);
    if (hand.kind !== 'pad') this.#onTrial.set(place, { before: seats[place] ?? null, level });
  }

  /** A key or a corner that sat out its whole first game was hit by mistake. */
  #endTrials({ status }: Report): void {
    for (const [seat, { before, level }] of this.#onTrial)
      if (status.level > level) this.setSeat(seat, before);
  }

  #greet(seat: number): void {
    cryOut(this.#means.sound, seat);
    this.room.setState(({ greetings }) => ({
      greetings: greetings.map((count, index) => count + Number(index === seat)),
    }));
  }
}
