export type Placed<Entry> = Entry & { place: number };

/**
 * Best first, by figures that are compared in order, where higher is better. Equals share a place,
 * and the places that they fill are skipped: 1, 1, 3.
 */
export function placed<Entry>(
  entries: readonly Entry[],
  figuresOf: (entry: Entry) => readonly number[],
): Placed<Entry>[] {
  function isAhead(one: Entry, other: Entry): boolean {
    const theirs = figuresOf(other);
    const gaps = figuresOf(one).map((figure, index) => figure - (theirs[index] ?? 0));
    return (gaps.find((gap) => gap !== 0) ?? 0) > 0;
  }

  return entries
    .map((entry) => ({
      ...entry,
      place: 1 + entries.filter((other) => isAhead(other, entry)).length,
    }))
    .toSorted((one, other) => one.place - other.place);
}
