import { itemAt } from './lists';

/**
 * The card at `index`, from a deck that is shuffled anew only once all have been dealt. None follows
 * itself. `shuffle` gives a new list each time, and the same order for the same lap.
 */
export function cardAt<Card>(index: number, size: number, shuffle: (lap: number) => Card[]): Card {
  const lap = Math.floor(index / size);
  const deck = shuffle(lap);
  if (lap > 0 && deck[0] === shuffle(lap - 1).at(-1)) deck.unshift(...deck.splice(1, 1));
  return itemAt(deck, index % size);
}
