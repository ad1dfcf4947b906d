import { isSameRoute } from '../routes';

/** What each entry of the browser's history knows of itself. */
interface Entry {
  /** The address of the entry before it. */
  from?: string;
  /** Its run has ended, so coming here again must not start another. */
  isSpent?: boolean;
}

function currentEntry(): Entry | null {
  const entry: unknown = history.state;
  return typeof entry === 'object' ? entry : null;
}

export function noteArrival({ oldURL }: HashChangeEvent): void {
  if (!currentEntry()) history.replaceState({ from: new URL(oldURL).hash } satisfies Entry, '');
}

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

export function isSpent(): boolean {
  return currentEntry()?.isSpent === true;
}

export function setSpent(hasEnded: boolean): void {
  history.replaceState({ ...currentEntry(), isSpent: hasEnded } satisfies Entry, '');
}
