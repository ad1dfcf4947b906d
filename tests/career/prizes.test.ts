import { expect, test } from 'vitest';
import { measure, synthesise } from '../../src/audio/synth';
import { gamesShowing, nextPrize, outfitOf, prizeOfRival, PRIZES } from '../../src/career/prizes';
import { NO_PROGRESS } from '../../src/career/progress';
import { ladderOf } from '../../src/career/rivals';
import { ticketBalance } from '../../src/career/tickets';
import { SLOTS } from '../../src/core/outfit';
import { prizePicture } from '../../src/games/prizePictures';
import { TUNES } from '../../src/games/tunes';
import { createArcadeStore } from '../../src/store/arcadeStore';
import { t } from '../../src/text/translate';
import { cabinets, coinDrop } from '../support/games';
import { MemoryStorage } from '../support/memoryStorage';

const prize = (id) => PRIZES.find((one) => one.id === id);
const rivalBeaten = (id) => ({ [`rival/${id}`]: { tickets: 0, run: '' } });

test('each prize has an id, a name and a picture of its own', () => {
  const ids = PRIZES.map(({ id }) => id);
  const names = ids.map((id) => t(`prize.${id}`));
  for (const all of [ids, names, ids.map(prizePicture)])
    expect(new Set(all.filter(Boolean)).size).toBe(PRIZES.length);
  expect(names.filter((name) => name.startsWith('prize.'))).toEqual([]);
});

test('prices rise down the table', () => {
  const prices = PRIZES.flatMap(({ price }) => price ?? []);
  expect(prices).toEqual(prices.toSorted((one, other) => one - other));
});

test('each rival gives one prize, which shows in its own game', () => {
  const rivals = cabinets.flatMap(ladderOf);
  expect(PRIZES.flatMap(({ rival }) => rival ?? []).toSorted()).toEqual(
    rivals.map(({ id }) => id).toSorted(),
  );
  for (const { id, game } of rivals)
    expect(gamesShowing(prizeOfRival(id).slot).map((cabinet) => cabinet.id)).toContain(game);
});

test.each(SLOTS)('some game shows a %s, and one is for sale', (slot) => {
  expect(gamesShowing(slot)).not.toEqual([]);
  expect(PRIZES.filter((one) => one.slot === slot && one.price)).not.toEqual([]);
});

test('each tune is about as loud as Coin Drop’s own, and its voices keep time', () => {
  const { tune: usual } = coinDrop.createView(coinDrop.words).musicOf(coinDrop.start(1));
  const decibelsOf = (tune) => 20 * Math.log10(measure(synthesise(tune)).loudness);
  expect(Object.keys(TUNES)).toEqual(
    PRIZES.filter(({ slot }) => slot === 'tune').map(({ id }) => id),
  );
  for (const tune of Object.values(TUNES)) {
    expect(Math.abs(decibelsOf(tune) - decibelsOf(usual))).toBeLessThan(3);
    for (const { notes } of [tune, ...tune.layers])
      expect(tune.loop - Math.max(...notes.map(({ at }) => at))).toBeLessThan(0.8);
  }
});

test('the next prize is the cheapest not owned, until there is none', () => {
  const forSale = PRIZES.filter(({ price }) => price);
  const having = (some) => ({
    ...NO_PROGRESS,
    bought: Object.fromEntries(some.map(({ id }) => [id, 1])),
  });
  expect(nextPrize(having([forSale[0], forSale[2]]))).toBe(forSale[1]);
  expect(nextPrize(having(forSale))).toBeUndefined();
});

test('only what is known, owned and in its own slot is worn', () => {
  const outfit = { hat: 'cone', trail: 'hearts', shower: 'sweets', set: 'party', tune: 'opera' };
  const progress = {
    ...NO_PROGRESS,
    bought: { hearts: 30, party: 15, opera: 9 },
    feats: rivalBeaten('coin-drop/2'),
  };
  expect(outfitOf({ settings: { outfit }, progress })).toEqual({ hat: 'cone', trail: 'hearts' });
});

function tabsWith(tickets) {
  const storage = new MemoryStorage();
  const open = () => createArcadeStore({ openStorage: () => storage, now: () => 1.8e12 });
  open()
    .getState()
    .addProgress({ runsPaid: { first: tickets } });
  return [open(), open()];
}

test('tickets are spent once, whatever another tab believes', () => {
  const [party, boat] = [prize('party'), prize('boat')];
  const [one, other] = tabsWith(party.price + boat.price - 1);
  const sales = [
    one.getState().buyPrize(party),
    other.getState().buyPrize(party),
    other.getState().buyPrize(boat),
  ];
  expect(sales).toEqual([true, false, false]);
  expect(other.getState().progress.bought).toEqual({ party: party.price });
  expect(ticketBalance(other.getState().progress)).toBe(boat.price - 1);
});

test('a rival’s prize is not for sale', () => {
  expect(tabsWith(9999)[0].getState().buyPrize(prize('cone'))).toBe(false);
});

test('wearing one prize keeps what another tab, or a later version, has put on', () => {
  const [one, other] = tabsWith(0);
  one.getState().changeSettings({ outfit: { trail: 'comet', pet: 'dragon', hat: 'boat' } });
  other.getState().wearPrize(prize('party'), true);
  expect(other.getState().settings.outfit).toEqual({ trail: 'comet', pet: 'dragon', hat: 'party' });
  one.getState().wearPrize(prize('party'), false);
  expect(one.getState().settings.outfit).toEqual({ trail: 'comet', pet: 'dragon' });
});
