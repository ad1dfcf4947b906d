import * as v from 'valibot';

export type Flaw = 'damaged' | 'newer';

export type Reading<Value> = { value: Value; flaw?: undefined } | { flaw: Flaw; detail: string };

export const Versioned = v.object({ version: v.number() });

export function wholeNumber(lowest: number, highest: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(lowest), v.maxValue(highest));
}

export function shortText(longest: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

/** Checks the version first, because a newer record need not have today's shape. */
export function readVersioned<Value>(
  data: unknown,
  version: number,
  schema: v.GenericSchema<Value>,
): Reading<Value> {
  if (v.is(Versioned, data) && data.version > version) {
    return { flaw: 'newer', detail: `it has format version ${data.version}` };
  }
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return { value: parsed.output };
  const field = v.getDotPath(parsed.issues[0]);
  return {
    flaw: 'damaged',
    detail: field ? `“${field}” is missing or not valid` : 'it is not a record',
  };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
