/** A number with a fixed count of decimals. */
export interface Decimal {
  amount: number;
  decimals: number;
}

export type MessageValues = Readonly<Record<string, number | string | Decimal | Message>>;

/** Something to be said, in no language yet: an id in a catalogue, and the values for its blanks. */
export interface Message {
  id: string;
  values?: MessageValues;
}

/** Puts a message into the player's language. */
export type Words = (message: Message | string, values?: MessageValues) => string;

export function message(id: string, values?: MessageValues): Message {
  return { id, values };
}

export function figure(amount: number): Message {
  return message('figure', { amount });
}

export function dollars(amount: number): Message {
  return message('dollars', { amount });
}

/** In the game's own unit. */
export function points(amount: number): Message {
  return message('points', { amount });
}

export function outOf(part: number, whole: number): Message {
  return message('outOf', { part, whole });
}

export function inSeconds(amount: number, decimals: number): Message {
  return message('seconds', { amount: { amount, decimals } });
}

/** Only all of it reads 100%. */
export function percent(share: number, decimals = 0): Message {
  const amount = Number((share * 100).toFixed(decimals));
  if (share < 1 && amount === 100) return percent(share, decimals + 1);
  return message('percent', { amount: { amount, decimals } });
}
