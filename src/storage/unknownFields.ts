/** For all the fields of one run, or of the settings, that this version does not know. */
export const MOST_UNKNOWN_CHARACTERS = 4000;
export const MOST_UNKNOWN_DEPTH = 8;

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeperThan(part, depth - 1));
}

/** The fields of `record` that are not among the keys of `known`, if together they pass a limit. */
export function excessFields(record: object, known: object): string[] {
  const unknown = Object.entries(record).filter(([key]) => !Object.hasOwn(known, key));
  // Depth comes first, because `JSON.stringify` overflows the stack on a deep enough value.
  const isExcess =
    unknown.some(([, value]) => isDeeperThan(value, MOST_UNKNOWN_DEPTH)) ||
    JSON.stringify(Object.fromEntries(unknown)).length > MOST_UNKNOWN_CHARACTERS;
  return isExcess ? unknown.map(([key]) => key) : [];
}

/** So that a stored record with too much in it still opens, and still fits in a backup. */
export function withoutExcess(data: unknown, known: object): unknown {
  if (typeof data !== 'object' || data === null) return data;
  const excess = new Set(excessFields(data, known));
  if (excess.size === 0) return data;
  return Object.fromEntries(Object.entries(data).filter(([key]) => !excess.has(key)));
}
