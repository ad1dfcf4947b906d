/** What each entry of the browser's history knows of itself. */
export interface Entry {
  /** The address of the entry before it. */
  from?: string;
  /** Its run has ended, so coming here again must not start another. */
  isSpent?: boolean;
}

export function currentEntry(): Entry | null {
  const entry: unknown = history.state;
  return typeof entry === 'object' ? entry : null;
}

export function noteArrival({ oldURL }: HashChangeEvent): void {
  if (!currentEntry()) history.replaceState({ from: new URL(oldURL).hash } satisfies Entry, '');
}

export function isSpent(): boolean {
  return currentEntry()?.isSpent === true;
}

export function setSpent(hasEnded: boolean): void {
  history.replaceState({ ...currentEntry(), isSpent: hasEnded } satisfies Entry, '');
}
