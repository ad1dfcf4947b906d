import { expect, test } from 'vitest';
import { IDLE } from '../../../src/core/input';
import { familyOf } from '../../../src/games/coin-drop/rules/jackpot/shop/families';
import { BONUS, planOfWave } from '../../../src/games/coin-drop/rules/jackpot/shop/tuning';
import { seeds } from '../../support/games';
import { MachineTable } from './machineTable';

const idsOf = (items) => items.map(({ id }) => id);

/** The shop after wave 5, which was won with the goal exactly. */
function shopWith(perks, options) {
  const table = MachineTable.with(perks, ['wind'], options);
  Object.assign(table.wave, { waiting: [] }).tally.score = table.wave.plan.goal;
  table.change.length = 0;
  table.shelf('offer');
  return table;
}

test('the first shop offers three perks free, one already picked, and two presses play on with any', () => {
  const table = new MachineTable();
  table.playWave();
  const offers = table.shelf('offer');
  const { pot } = table.state;
  expect(offers.map(({ about }) => table.words(about).split('\n')[1])).toEqual([
    'Free',
    'Free',
    'Free',
  ]);
  expect(offers.map(({ ware }) => ware.isPicked)).toEqual([true, false, false]);
  const [, twist] = table.shelf('way');
  table.choose('offer', 2);
  table.choose('way', 1);
  expect(table.status).toMatchObject({ phase: 'countdown', level: 2, total: pot });
  expect([idsOf(table.status.build.perks), table.wave.twists]).toEqual([
    [offers[2].id],
    [twist.id],
  ]);
});

test('a pick costs nothing until the player plays on, and that press commits the stake', () => {
  const [walker, player] = [shopWith(['magnet']), shopWith(['magnet'])];
  const { pot, shop } = player.state;
  const left = pot - shop.offers[0].price;
  for (const table of [walker, player]) table.choose('offer');
  walker.choose('exit');
  expect(walker.status.result).toMatchObject({ score: pot, outcome: 'won' });
  expect(player.status.build.shop.stake.values).toEqual({ cost: pot - left, risk: left / 2 });
  player.choose('way');
  expect(player.status.result.score).toBe(left / 2);
});

test('a pick can be taken back', () => {
  const table = shopWith(['magnet']);
  const { pot } = table.state;
  for (const shelf of ['offer', 'pass', 'way']) table.choose(shelf);
  expect([table.state.pot, idsOf(table.state.perks)]).toEqual([pot, ['magnet']]);
});

test('a perk that the pot cannot pay for is barred', () => {
  const table = shopWith([]);
  table.state.pot = 10;
  expect(table.shelf('offer').every(({ ware }) => ware.isBarred)).toBe(true);
  expect(table.choose('offer')).toEqual([]);
  expect(table.shelf('pass')[0].ware.isPicked).toBe(true);
});

test('with five perks, a new one takes the slot of the odd one out, or of the one that is marked, at half its price', () => {
  const five = ['magnet', 'domino', 'safe', 'popcorn', 'snowball'];
  for (const marked of [undefined, 4]) {
    const table = shopWith(five);
    const { pot, shop } = table.state;
    const index = shop.offers.findIndex(({ stars }) => stars === 1);
    const { id, price } = shop.offers[index];
    table.choose('offer', index);
    if (marked) table.choose('held', marked);
    table.choose('way');
    expect(idsOf(table.state.perks)).toEqual(five.with(marked ?? 2, id));
    expect(table.state.pot).toBe(pot - price + 50);
  }
});

test('a perk that is held is offered with one more star, up to three, and keeps its slot', () => {
  const table = shopWith([
    ['ladder', 3],
    ['net', 3],
    ['encore', 2],
    ['drumroll', 3],
    ['thermometer', 3],
  ]);
  table.choose('offer', idsOf(table.shelf('offer')).indexOf('encore'));
  table.choose('way');
  expect(table.state.perks.map(({ stars }) => stars)).toEqual([3, 3, 3, 3, 3]);
  expect(table.state.perks[2].id).toBe('encore');
});

test('the offers are of three families, one the player’s own, and the twists are new and near in bonus', () => {
  for (const seed of seeds(30)) {
    const table = shopWith(['mouse', 'safe', 'magnet'], { seed });
    const families = idsOf(table.shelf('offer')).map((id) => familyOf(id).id);
    expect(new Set(families).size).toBe(3);
    expect(families).toContain('bank');
    const [one, other] = idsOf(table.shelf('way'));
    expect([one, other]).not.toContain('wind');
    expect(Math.abs(BONUS[one] - BONUS[other])).toBeLessThanOrEqual(25);
  }
});

test('from wave 8 the shop says which twist stays', () => {
  const notes = [6, 7].map((number) => shopWith([], { number }).shelf('way')[0].ware.note);
  expect(notes).toMatchObject([undefined, { values: { name: { id: 'choice.wind' } } }]);
});

test('a twist that a perk brings is not offered', () => {
  const offered = seeds(20).flatMap(
    (seed) => shopWith(['pinball', 'sacks'], { seed }).state.shop.twists,
  );
  expect(new Set(offered)).toEqual(new Set(['blackout', 'flip', 'fountain', 'guards']));
});

test('a sale helps to pay, and the pot never goes below nothing', () => {
  const table = shopWith(['magnet', 'domino', 'safe', 'popcorn', 'snowball']);
  const index = table.state.shop.offers.findIndex(({ stars }) => stars === 1);
  table.state.pot = table.state.shop.offers[index].price - 50;
  table.state.perks[0].paid = 0;
  table.choose('offer', index);
  expect(table.choose('held', 0)).toEqual([]);
  table.choose('way');
  expect(table.state.pot).toBe(0);
});

test('what a perk did to the combo ends when it is sold', () => {
  const table = shopWith(['ladder', 'magnet', 'domino', 'popcorn', 'snowball']);
  table.state.combo.streak = 25;
  table.choose(
    'offer',
    table.state.shop.offers.findIndex(({ stars }) => stars === 1),
  );
  table.choose('way');
  expect(table.status.figures.multiplier).toBe(4);
});

test('a twist’s bonus counts towards the goal as it is earned', () => {
  const table = MachineTable.with([], ['fountain']);
  table.change.length = 0;
  expect(table.grab().money).toBe(10 * (1 + BONUS.fountain / 100));
});

test('an answer that the shop does not have does nothing', () => {
  const table = shopWith([]);
  const before = JSON.stringify(table.state);
  for (const answer of [0, 8, 255]) expect(table.step({ ...IDLE, answer })).toEqual([]);
  expect(JSON.stringify(table.state)).toBe(before);
});

test('play shows three figures, and each goal is about half as much again as the last, or more', () => {
  expect(idsOf(MachineTable.with(['magnet']).status.readouts)).toEqual([
    'levelScore',
    'goal',
    'banked',
  ]);
  for (const wave of seeds(30))
    expect(planOfWave(wave + 1).goal / planOfWave(wave).goal).toBeGreaterThan(1.4);
});
