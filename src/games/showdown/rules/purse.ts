/** What a player has won so far in a contest. */
export interface Purse {
  amount: number;
  gainedAt: number;
}

/** A purse never goes below nothing. It returns what was really gained or lost. */
export function pay(purse: Purse, amount: number, time: number): number {
  const paid = Math.max(-purse.amount, amount);
  purse.amount += paid;
  if (paid > 0) purse.gainedAt = time;
  return paid;
}

/** To draw level is to take the lead, so that draws are rare. */
export function scoresOf(purses: readonly Purse[]): number[] {
  return purses.map(({ amount, gainedAt }) => (amount > 0 ? amount + gainedAt / 100 : 0));
}

/** Whoever would win if it ended now. */
export function isLeading(purses: readonly Purse[], player: number): boolean {
  const scores = scoresOf(purses);
  const best = Math.max(...scores);
  return best > 0 && scores[player] === best;
}
