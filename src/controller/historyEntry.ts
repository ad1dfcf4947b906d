/** What each entry of the browser's history knows of itself. A reload keeps it. */
export interface HistoryEntry {
  /** The address of the entry before it. */
  from?: string;
  /** The address of the run that it started, which coming here again must carry on. */
  run?: string;
}

export function currentEntry(): HistoryEntry | null {
  const entry: unknown = history.state;
  return typeof entry === 'object' ? entry : null;
}

export function previousAddress(): string | undefined {
  return currentEntry()?.from;
}

export function noteArrival({ oldURL }: HashChangeEvent): void {
  if (!currentEntry())
    history.replaceState({ from: new URL(oldURL).hash } satisfies HistoryEntry, '');
}
