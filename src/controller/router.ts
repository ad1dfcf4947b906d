import type { Arcade, ArcadeStore } from '../store/arcadeStore';
import { addressOf, isSameRoute, parseRoute, type Route } from '../store/routes';
import type { Visit } from '../store/shellSlice';
import { currentEntry, noteArrival, previousAddress, type HistoryEntry } from './historyEntry';

/** In milliseconds. */
const LONGEST_WAY_BACK = 1000;
/** A run that one of these screens started leads back to it. */
const LISTS_OF_RUNS: readonly Route['screen'][] = ['dailies', 'races', 'counter'];

/** Where the way out of the run on screen leads. */
export function exitOf({ run, visit: { route, cabinet } }: Arcade): string {
  const from = previousAddress();
  if (route.screen === 'challengeRun') return `#/replay/${route.code}`;
  if (route.screen === 'watch')
    return from === addressOf(cabinet, 'run', route.runId) ? from : addressOf(cabinet, 'scores');
  if (from && LISTS_OF_RUNS.includes(parseRoute(from).screen)) return from;
  return run?.kind === 'practice' ? addressOf(cabinet, 'practice') : addressOf(cabinet);
}

/** Keeps the store's `visit` in step with the address. Ordinary links need nothing of it. */
export class Router {
  readonly #store: ArcadeStore;
  /** Going back takes a moment, in which a second press must not go back again. */
  #wentBackAt = -Infinity;

  constructor(store: ArcadeStore) {
    this.#store = store;
  }

  listen(signal: AbortSignal): void {
    const onChange = (event: HashChangeEvent): void => {
      noteArrival(event);
      this.#open();
    };
    window.addEventListener('hashchange', onChange, { signal });
    this.#open();
  }

  /** Takes the way out of the run on screen. */
  leave(): void {
    this.leaveTo(exitOf(this.#store.getState()));
  }

  /** Leaves no entry behind for the browser's Back to reopen, and no address twice in a row. */
  leaveTo(address: string): void {
    const from = previousAddress();
    if (performance.now() - this.#wentBackAt < LONGEST_WAY_BACK) return;
    if (from !== undefined && isSameRoute(from, address)) {
      this.#wentBackAt = performance.now();
      history.back();
      return;
    }
    this.#replace(address);
    this.#open();
  }

  /**
   * Ties this entry to a run. While it is played, an address that starts such a run stays in sight,
   * since that is the one to bookmark or pass on.
   */
  showRun(address: string, isOver: boolean): void {
    if (isOver || parseRoute(location.hash).screen === 'run') this.#replace(address);
    else this.#replace(location.hash, address);
    this.#stayOn(address);
  }

  /** A tab has an address, so that a reload keeps it, but is no step for Back. */
  showTab(address: string): void {
    this.#replace(address);
    this.#stayOn(address);
  }

  #stayOn(address: string): void {
    this.#store.setState(({ visit }) => ({ visit: { ...visit, ...this.#place(address) } }));
  }

  #replace(address: string, run?: string): void {
    history.replaceState({ from: previousAddress(), run } satisfies HistoryEntry, '', address);
  }

  /** A run that was never begun has left nothing to come back to. */
  #addressOfEntry(): string {
    const { runs, findSuspended } = this.#store.getState();
    const { run = '' } = currentEntry() ?? {};
    const tied = parseRoute(run);
    const isKept =
      tied.screen === 'run' &&
      (findSuspended(tied.runId) || runs.some(({ id }) => id === tied.runId));
    return isKept ? run : location.hash;
  }

  #place(address: string): Pick<Visit, 'route' | 'cabinet'> {
    const route = parseRoute(address);
    const { cabinet } = 'cabinet' in route ? route : this.#store.getState().visit;
    return { route, cabinet };
  }

  #open(): void {
    this.#wentBackAt = -Infinity;
    // The first entry has none before it, and must not be given one when Back comes to it.
    if (!currentEntry()) history.replaceState({}, '');
    this.#store.setState(({ visit }) => ({
      visit: {
        ...this.#place(this.#addressOfEntry()),
        number: visit.number + 1,
        opened: location.hash,
        left: visit.opened,
      },
    }));
  }
}
