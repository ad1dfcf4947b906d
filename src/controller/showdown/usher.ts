import { createStore, type StoreApi } from 'zustand';
import { SPACE, type Hand } from '../../core/hand';
import { SEATS } from '../../core/input';
import { repeated } from '../../core/lists';
import { cryOut } from '../../games/showdownEntry';
import { listenToHands } from '../../input/devices/hands';
import { FEWEST_PLAYERS } from '../../party/match';
import {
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
import { JoiningPress } from './joiningPress';
import type { OpenMatch } from './openMatch';

/** What the seats show besides the table. */
export interface Room {
  /** The indexes of the gamepads that are connected. */
  pads: readonly number[];
  /** By seat, how often its button has been tried outside play. */
  greetings: readonly number[];
}

export interface UsherHost {
  table: () => Table;
  match: () => OpenMatch | undefined;
  change: (changes: Partial<Table>) => void;
  followOtherTabs: () => void;
}

/** Seats whoever presses a button, and passes their presses to the match. */
export class Usher {
  readonly room: StoreApi<Room> = createStore<Room>(() => ({
    pads: [],
    greetings: repeated(0, SEATS),
  }));
  pollPads = (): void => undefined;
  readonly #means: Means;
  readonly #host: UsherHost;
  readonly #joining = new JoiningPress();
  /** Seats taken in mid-match: who had each, and the last game in which to show that it was meant. */
  readonly #onTrial = new Map<number, { before: Seat | null; level: number }>();
  /** Seats whose gamepad has come back, and has not been pressed since. */
  readonly #returned = new Set<number>();

  constructor(means: Means, host: UsherHost) {
    this.#means = means;
    this.#host = host;
  }

  get padlessSeats(): number[] {
    return padlessSeats(this.#host.table().seats, this.room.getState().pads);
  }

  listen(signal: AbortSignal): void {
    const { match } = this.#host;
    this.pollPads = listenToHands(
      {
        onButton: (hand, isDown, event) => this.#onButton(hand, isDown, event),
        onPads: (pads) => this.#onPads(pads),
        onStart: () => match()?.session?.[match()?.phase === 'paused' ? 'resume' : 'pause'](),
      },
      signal,
    );
    this.#joining.listen(this.pollPads, signal);
  }

  /** A match keeps enough players to go on. */
  mayLeave(): boolean {
    const { match, seats } = this.#host.table();
    return !match || countOf(seats) > FEWEST_PLAYERS;
  }

  setSeat(index: number, seat: Seat | null): void {
    if (!seat && !this.mayLeave()) return;
    this.#onTrial.delete(index);
    this.#host.change({ seats: this.#host.table().seats.with(index, seat) });
    this.#means.store.getState().announce(describeSeat(index, seat));
  }

  /** For a seat's own button, worked by a keyboard, a switch or a screen reader. */
  claim(seat: number): void {
    const { seats } = this.#host.table();
    const { device } = this.#means.store.getState();
    const hasSpace = device !== 'touch' && seatOf(seats, SPACE) === undefined;
    if (!seats[seat]?.hand && device !== 'gamepad')
      this.setSeat(seat, { hand: hasSpace ? SPACE : { kind: 'corner', seat }, handicap: 0 });
    this.#greet(seat);
  }

  /** A key or a corner that sat out its whole first game was hit by mistake. */
  endTrials({ status }: Report): void {
    for (const [seat, { before, level }] of this.#onTrial)
      if (status.level > level || status.phase === 'over') this.setSeat(seat, before);
  }

  forgetTrials(): void {
    this.#onTrial.clear();
  }

  #onPads(pads: number[]): void {
    const before = this.padlessSeats;
    this.room.setState({ pads });
    const now = this.padlessSeats;
    const match = this.#host.match();
    for (const seat of before) if (match && !now.includes(seat)) this.#returned.add(seat);
    if (now.some((seat) => !before.includes(seat))) match?.session?.pause();
  }

  #onButton(hand: Hand, isDown: boolean, event?: Event): void {
    const table = this.#host.table();
    const match = this.#host.match();
    const phase = match?.phase;
    const seat = seatOf(table.seats, hand);
    const hasReturned = isDown && seat !== undefined && this.#returned.delete(seat);
    if (!isDown) this.#joining.end(hand);
    if (this.#isForMenus(hand, event)) return;
    if (phase !== undefined && phase !== 'paused') {
      if (event instanceof KeyboardEvent) event.preventDefault();
      if (seat !== undefined) match?.press(seat, isDown);
      if (isDown && seat !== undefined && phase === 'playing') this.#onTrial.delete(seat);
      if (isDown && seat === undefined && phase === 'between') this.#joinInPlay(hand);
    } else if (isDown && (!table.match || phase === 'paused')) {
      const place = seat ?? this.#join(hand);
      if (place === undefined) return;
      if (seat === undefined || hasReturned) this.#joining.begin(hand);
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
    this.#host.followOtherTabs();
    const { seats } = this.#host.table();
    if (seatOf(seats, hand) !== undefined) return undefined;
    const place = placeFor(seats, hand, this.padlessSeats);
    if (place !== undefined)
      this.setSeat(place, { hand, handicap: seats[place]?.hand ? seats[place].handicap : 0 });
    return place;
  }

  /** A finger that strays onto a bot's corner does not take it. */
  #joinInPlay(hand: Hand): void {
    const { seats } = this.#host.table();
    const { status } = this.#means.store.getState().report ?? {};
    if (!status || (hand.kind === 'corner' && seats[hand.seat])) return;
    const place = this.#join(hand);
    if (place === undefined) return;
    this.#host.match()?.press(place, true);
    const level = status.level + (status.banner ? 0 : 1);
    if (hand.kind !== 'pad') this.#onTrial.set(place, { before: seats[place] ?? null, level });
  }

  #greet(seat: number): void {
    cryOut(this.#means.sound, seat);
    this.room.setState(({ greetings }) => ({
      greetings: greetings.map((count, index) => count + Number(index === seat)),
    }));
  }
}
