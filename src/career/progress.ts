/** Something that pays once: a mission, a rival, a medal or a day. */
export interface Feat {
  tickets: number;
  /** The id of the run that did it, or empty if it was paid in arrears. */
  run: string;
}

type ById<Value> = Readonly<Record<string, Value>>;

/** What a player has met, done and won. It only grows, so any two copies can be joined. */
export interface Progress {
  /** The rounds that can be practised, as `<game>/<round>`. */
  roundsMet: readonly string[];
  /** The games whose first-run lesson was skipped. */
  lessonsSkipped: readonly string[];
  /** The tickets that each run has earned so far. Keeping them by its id is why none pays twice. */
  runsPaid: ById<number>;
  /** By `<kind>/<id>`. */
  feats: ById<Feat>;
  /** What each prize cost when it was bought. */
  bought: ById<number>;
  /** The nearest that a run has come to each mission's goal. */
  missionBests: ById<number>;
  /** How often each mission has been swapped away. */
  missionSwaps: ById<number>;
}

export const NO_PROGRESS: Progress = {
  roundsMet: [],
  lessonsSkipped: [],
  runsPaid: {},
  feats: {},
  bought: {},
  missionBests: {},
  missionSwaps: {},
};

export const MOST_IDS = 1000;
export const MOST_RUNS_PAID = 10_000;
export const MOST_FEATS = 20_000;

function union(one: readonly string[], other: readonly string[] = []): string[] {
  return [...new Set([...one, ...other])].slice(0, MOST_IDS).toSorted();
}

/** The entries of `one` come first, so a limit never takes any of those. */
function joinEntries<Value>(
  one: ById<Value>,
  other: ById<Value> = {},
  pick: (ours: Value, theirs: Value) => Value,
): [string, Value][] {
  const joined = new Map(Object.entries(one));
  for (const [id, theirs] of Object.entries(other)) {
    const ours = joined.get(id);
    joined.set(id, ours === undefined ? theirs : pick(ours, theirs));
  }
  return [...joined];
}

function upTo<Value>(most: number, entries: readonly [string, Value][]): ById<Value> {
  return Object.fromEntries(entries.slice(0, most));
}

/** Past the limit the runs that paid least make way, so the total never falls. */
function richestFirst(entries: [string, number][]): [string, number][] {
  if (entries.length <= MOST_RUNS_PAID) return entries;
  return entries.toSorted(
    ([id, paid], [otherId, other]) => other - paid || (id < otherId ? -1 : 1),
  );
}

function betterFeat(one: Feat, other: Feat): Feat {
  return (one.tickets - other.tickets || Number(one.run < other.run)) > 0 ? one : other;
}

export function joinProgress(one: Progress, other: Partial<Progress>): Progress {
  const { max, min } = Math;
  return {
    roundsMet: union(one.roundsMet, other.roundsMet),
    lessonsSkipped: union(one.lessonsSkipped, other.lessonsSkipped),
    runsPaid: upTo(MOST_RUNS_PAID, richestFirst(joinEntries(one.runsPaid, other.runsPaid, max))),
    feats: upTo(MOST_FEATS, joinEntries(one.feats, other.feats, betterFeat)),
    bought: upTo(MOST_IDS, joinEntries(one.bought, other.bought, min)),
    missionBests: upTo(MOST_IDS, joinEntries(one.missionBests, other.missionBests, max)),
    missionSwaps: upTo(MOST_IDS, joinEntries(one.missionSwaps, other.missionSwaps, max)),
  };
}

/** The kinds of feat. A `late` one is a past day's daily run, which pays nothing. */
export type FeatKind = 'mission' | 'rival' | 'medal' | 'day' | 'late';

export function featOf({ feats }: Progress, kind: FeatKind, id: string | number): Feat | undefined {
  return feats[`${kind}/${id}`];
}

export function hasFeat(progress: Progress, kind: FeatKind, id: string | number): boolean {
  return featOf(progress, kind, id) !== undefined;
}

/** What to add to progress for these feats. Any that has been paid stays with its first run. */
export function newFeats(
  progress: Progress,
  kind: FeatKind,
  done: readonly { id: string | number; tickets: number }[],
  run: string,
): Progress['feats'] {
  return Object.fromEntries(
    done
      .filter(({ id, tickets }) => tickets > (featOf(progress, kind, id)?.tickets ?? -1))
      .map(({ id, tickets }) => [`${kind}/${id}`, { tickets, run }]),
  );
}

/** The feats of one kind, by their own ids. */
export function featsOf({ feats }: Progress, kind: FeatKind): (Feat & { id: string })[] {
  return Object.entries(feats)
    .filter(([key]) => key.startsWith(`${kind}/`))
    .map(([key, feat]) => ({ ...feat, id: key.slice(kind.length + 1) }));
}
