/** The kinds of prize, in the order of the counter's shelves. One of each can be worn. */
export const SLOTS = [
  'hat',
  'costume',
  'character',
  'trail',
  'crosshair',
  'shower',
  'set',
  'tune',
] as const;

export type Slot = (typeof SLOTS)[number];

/** The id of the prize that is worn in each slot. It is only ever seen and heard: no rules get it. */
export type Outfit = Readonly<Partial<Record<Slot, string>>>;
