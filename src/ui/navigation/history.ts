import { isSameRoute } from '../routes';
import { currentEntry, type Entry } from './historyEntry';

/** Leaves no entry behind for the browser's Back to reopen, and no address twice in a row. */
export function leaveTo(address: string): void {
  const { from } = currentEntry() ?? {};
  if (from !== undefined && isSameRoute(from, address)) {
    history.back();
    return;
  }
  history.replaceState({ from } satisfies Entry, '', address);
  window.dispatchEvent(new HashChangeEvent('hashchange'));
}
