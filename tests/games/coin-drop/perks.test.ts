import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../../src/core/bots/bot';
import { IDLE } from '../../../src/core/input';
import { Random } from '../../../src/core/random';
import { ticksIn } from '../../../src/core/time';
import { MOST_CHANGE } from '../../../src/games/coin-drop/rules/jackpot/machine/change';
import { PERKS } from '../../../src/games/coin-drop/rules/jackpot/machine/perks/index';
import { FAMILIES, planOfWave } from '../../../src/games/coin-drop/rules/jackpot/shop/tuning';
import { TWISTS } from '../../../src/games/coin-drop/rules/jackpot/tuning';
import { jackpot, MachineTable } from './machineTable';

const { bare } = MachineTable;
const IDS = FAMILIES.flatMap(({ perks }) => perks);
const firedIn = (events) => events.filter(({ type }) => type === 'fired').map(({ perk }) => perk);
const row = (count, y = 500, gap = 10) =>
  Array.from({ length: count }, (_, n) => [500 + n * gap, y]);

describe('change', () => {
  test('is drawn in by a grab near it, at $5 a piece times the combo', () => {
    const table = bare().putChange([560, 500], [500, 600], [500, 700]);
    table.state.combo.streak = 5;
    expect(table.grab().money).toBe(2 * (10 + 5 + 5));
    expect(table.change).toHaveLength(1);
  });

  test('costs nothing to let go', () => {
    const table = bare().putChange([500, 1100]);
    table.state.combo.streak = 7;
    table.until(() => table.change.length === 0);
    expect(table.state.combo.streak).toBe(7);
  });

  test('that is pressed pays for one piece, sets nothing off and is no miss', () => {
    const table = bare('magnet', 'press').putChange(...row(3, 500, 60));
    table.state.combo.streak = 7;
    expect(firedIn(table.pressAt(500, 500))).toEqual([]);
    expect([table.status.score, table.state.combo.streak, table.change.length]).toEqual([5, 7, 2]);
  });

  test('does not shield a maple leaf', () => {
    const table = bare();
    table.grab();
    table.putChange([200, 200]).put('canadian', 200, 200);
    table.pressAt(200, 200);
    expect(table.status.score).toBe(0);
  });

  test('counts in what the scene and untimed play say a coin is worth', () => {
    const table = bare().putChange([560, 500]);
    Object.assign(table.put('us', 500, 500), { age: 100, wasOffered: false });
    table.step(IDLE);
    expect(table.things.map(({ value }) => value)).toEqual([15]);
    expect(table.words(table.choices[0].about)).toBe('US coin, $15');
  });

  test('that is in the air as the wave ends is paid at face value', () => {
    const table = bare().putChange([100, 100], [200, 100]);
    table.wave.waiting = [];
    table.step(IDLE);
    expect(table.state.finished[0].score).toBe(10);
  });
});

const CHECKS = {
  firecracker() {
    const table = bare('firecracker').putChange([500, 850]);
    table.put('us', 200, 500);
    const leaf = table.put('canadian', 800, 500);
    const { money, fired } = table.grab('roman');
    expect([money, table.wave.falling]).toEqual([50 + 2 * (10 + 5), [leaf]]);
    return fired;
  },
  lightning() {
    const table = bare('lightning').putChange([520, 50], [800, 50]);
    table.put('roman', 480, 900);
    const grabs = [table.grab(), table.grab(), table.grab()];
    expect(grabs.map(({ money }) => money)).toEqual([10, 10, 10 + 50 + 5]);
    return grabs[2].fired;
  },
  domino() {
    const table = bare('domino').putChange(...[0, 1, 2, 3, 4, 5].map((n) => [100 + n * 160, 500]));
    const { money, fired } = table.grab('us', 100, 450);
    expect(money).toBe(10 + 4 * 5);
    return fired;
  },
  magnet() {
    const { money, fired } = bare('magnet')
      .putChange(...row(3, 700), [500, 760])
      .grab();
    expect(money).toBe(10 + 3 * 5);
    return fired;
  },
  snowball() {
    expect(bare('snowball').grab().money).toBe(10);
    const { money, fired } = bare('snowball')
      .putChange(...row(4))
      .grab();
    expect(money).toBe(30 * 1.5);
    return fired;
  },
  popcorn() {
    const [few, many] = [2, 3].map((count) => bare('popcorn').putChange(...row(count)));
    few.grab();
    const { fired } = many.grab();
    expect([few.change.length, many.change.length]).toEqual([0, 8]);
    return fired;
  },
  press() {
    const table = bare('press');
    const { money, fired } = table.grab();
    expect([money, table.change.length]).toEqual([10, 5]);
    return fired;
  },
  pinball() {
    const table = bare('pinball');
    table.put('us', 160, 165);
    const events = table.wait(4);
    expect(table.change).toHaveLength(3);
    return firedIn(events);
  },
  trampoline() {
    const table = bare('trampoline').putChange([300, 1110]);
    const coin = table.put('us', 500, 1110);
    const events = table.wait(50);
    expect(Math.max(coin.y, table.change[0].y)).toBeLessThan(850);
    table.wait(ticksIn(4));
    expect([table.wave.falling, table.change]).toEqual([[], []]);
    return firedIn(events);
  },
  sacks() {
    const table = bare('sacks');
    expect(table.wave.waiting.some(({ kind }) => kind === 'bag')).toBe(true);
    const { fired } = table.grab('bag');
    expect(table.change).toHaveLength(10);
    return fired;
  },
  polish() {
    const { money, fired } = bare('polish')
      .putChange(...row(2))
      .grab();
    expect(money).toBe(10 + 2 * 9);
    return fired;
  },
  autumn() {
    const table = bare('autumn');
    expect(table.wave.plan.canadian).toBe(2 * planOfWave(5).canadian);
    table.put('canadian', 500, 1200);
    const events = table.wait(10);
    expect(table.status.score).toBe(20);
    return firedIn(events);
  },
  closeShave() {
    const table = bare('closeShave');
    table.put('canadian', 500, 700);
    const [near, far] = [table.grab(), table.grab('us', 500, 300)];
    expect([near.money, far.money]).toEqual([30, 10]);
    return near.fired;
  },
  daredevil() {
    const table = bare('daredevil');
    for (const x of [100, 900]) table.put('canadian', x, 100);
    const { money, fired } = table.grab();
    expect(money).toBe(17);
    return fired;
  },
  shedding() {
    const table = bare('shedding');
    table.put('canadian', 500, 100);
    const events = table.wait(60);
    expect(table.change).toHaveLength(5);
    return firedIn(events);
  },
  umbrella() {
    const table = bare('umbrella');
    table.grab();
    const { fired } = table.grab('canadian');
    expect([table.status.score, table.state.combo.streak, table.change.length]).toEqual([
      10, 1, 20,
    ]);
    table.grab('canadian');
    expect(table.status.score).toBe(0);
    return fired;
  },
  ladder() {
    const table = bare('ladder');
    const grabs = Array.from({ length: 26 }, () => table.grab());
    expect([3, 4, 20, 26].map((count) => grabs[count - 1].money)).toEqual([10, 20, 60, 60]);
    return grabs.flatMap(({ fired }) => fired);
  },
  thermometer() {
    const table = bare('thermometer');
    const grabs = Array.from({ length: 18 }, () => table.grab());
    const isFever = ({ events }) => events.some(({ type }) => type === 'feverBegan');
    expect(grabs.findIndex(isFever)).toBe(17);
    return grabs[17].fired;
  },
  net() {
    const table = bare('net');
    table.state.combo.streak = 12;
    table.put('us', 500, 1190);
    const events = [...table.wait(5), ...table.pressAt(10, 10), ...table.pressAt(10, 10)];
    expect(table.state.combo.streak).toBe(12);
    table.pressAt(10, 10);
    expect(table.state.combo.streak).toBe(0);
    return firedIn(events);
  },
  encore() {
    const table = bare('encore');
    table.state.combo.streak = 29;
    const [before, during] = [table.grab(), table.grab()];
    expect([before.money, during.money]).toEqual([40, 120]);
    return during.fired;
  },
  drumroll() {
    const table = bare('drumroll');
    table.state.combo.streak = 12;
    const { fired } = table.grab();
    expect(table.change).toHaveLength(3 * 3);
    return fired;
  },
  interest() {
    const table = bare('interest');
    table.state.combo.streak = 25;
    table.wave.waiting = [];
    const events = table.step(IDLE);
    expect(table.state.finished[0].score).toBe(0.12 * 3000);
    return firedIn(events);
  },
  safe() {
    const table = MachineTable.with(['safe']);
    const events = table.wait(5);
    expect(table.words(table.status.stakes.costOfLeaving)).toContain('$2,100 of $3,000');
    expect(table.untilPhase('over').status.result.score).toBe(2100);
    return firedIn(events);
  },
  mouse() {
    const table = bare('mouse').putChange([800, 900], [200, 600]);
    const events = table.wait(ticksIn(4));
    expect(table.status.score).toBe(10);
    return firedIn(events);
  },
  nestEgg() {
    const table = bare('nestEgg');
    table.state.perks[0].waves = 5;
    const { money, fired } = table.grab();
    expect(money).toBe(16);
    return fired;
  },
  dividend() {
    const table = bare('dividend');
    const events = table.wait(120);
    expect(table.change).toHaveLength(2 * 2 * '3000'.length);
    return firedIn(events);
  },
};

test('the shop stocks every perk once', () => {
  expect(IDS.toSorted()).toEqual(Object.keys(PERKS).toSorted());
});

// The corpus cannot reach every star of every perk, and a moved number would change a friend's replay.
test('each perk keeps its price and its powers', () => {
  const table = IDS.map((id) => `${id} ${PERKS[id].price} ${PERKS[id].powers.join('/')}`);
  expect(table).toMatchInlineSnapshot(`
    [
      "firecracker 1 2/3/4",
      "lightning 1 3/2/1",
      "domino 1 3/6/12",
      "magnet 1 80/120/160",
      "snowball 1.2 10/14/18",
      "popcorn 1 8/12/16",
      "press 1 5/9/14",
      "pinball 0.7 3/6/10",
      "trampoline 0.9 30/50/80",
      "sacks 1 10/16/24",
      "polish 1.2 9/16/36",
      "autumn 0.9 20/40/70",
      "closeShave 1.1 3/5/7",
      "daredevil 1.1 35/60/90",
      "shedding 0.9 5/8/12",
      "umbrella 0.6 20/40/70",
      "ladder 1.1 6/8/9",
      "thermometer 1 18/14/11",
      "net 1 3/5/8",
      "encore 0.9 3/4/5",
      "drumroll 1 3/4/5",
      "interest 1.2 12/18/25",
      "safe 0.7 70/80/90",
      "mouse 1 9/14/20",
      "nestEgg 1 12/20/30",
      "dividend 0.9 2/3/4",
    ]
  `);
});

test.each(IDS)('%s does what its line says, and is seen to fire', (id) => {
  expect(new Set(CHECKS[id]())).toEqual(new Set([id]));
});

test.each(IDS)('%s has a picture, and another line at each star', (id) => {
  const shown = [1, 2, 3].map((stars) => bare([id, stars]).status.build.perks[0]);
  expect(new Set(shown.map(({ about }) => jackpot.words(about))).size).toBe(3);
  expect(shown[0].picture).toBeTruthy();
});

test('a press on a coin that the machine has just taken is no miss, but a late one is', () => {
  const table = bare('firecracker');
  const { vy } = table.put('us', 200, 500);
  table.grab('roman');
  table.wait(12);
  table.pressAt(200, 500 + 20 * vy);
  expect(table.state.combo.streak).toBe(2);
  table.wait(30);
  table.pressAt(200, 500 + 50 * vy);
  expect(table.state.combo.streak).toBe(0);
});

test('a double tap on a coin is no miss', () => {
  const table = bare();
  table.grab();
  table.wait(8);
  table.pressAt(500, 500);
  expect([table.state.combo.streak, table.status.counts.presses]).toEqual([1, 1]);
});

test('dropping a coin after a fever brings the next one no sooner', () => {
  const table = bare('thermometer', 'ladder');
  table.state.combo.streak = 20;
  table.put('us', 500, 1190);
  table.wait(5);
  expect(table.state.combo.streak).toBe(16);
  const isFever = ({ events }) => events.some(({ type }) => type === 'feverBegan');
  expect(Array.from({ length: 18 }, () => table.grab()).findIndex(isFever)).toBe(17);
});

test('a maple leaf takes a haul that is still coming in', () => {
  const table = bare('firecracker');
  table.put('roman', 500, 500);
  table.pressAt(500, 500);
  table.grab('canadian');
  expect(table.status.score).toBe(0);
});

test('three, four and five of a family add 40%, 80% and 120% to all money', () => {
  const sets = [2, 3, 4, 5].map((size) => FAMILIES[0].perks.slice(0, size));
  expect(sets.map((perks) => bare(...perks).grab().money)).toEqual([10, 14, 18, 22]);
});

test('with any perks and twists, a wave ends, its chains end, and its money stays a safe integer', () => {
  const anyPerks = fc.uniqueArray(fc.tuple(fc.constantFrom(...IDS), fc.constantFrom(1, 3, 3)), {
    minLength: 5,
    maxLength: 5,
    selector: ([id]) => id,
  });
  const anyTwists = fc.shuffledSubarray([...TWISTS], { maxLength: 2 });
  const anyWave = fc.integer({ min: 2, max: 30 });
  fc.assert(
    fc.property(
      anyPerks,
      anyTwists,
      anyWave,
      fc.nat(),
      fc.boolean(),
      (perks, twists, number, seed, isPerfect) => {
        const pot = 5 * planOfWave(number).goal;
        const table = MachineTable.with(perks, twists, { seed, number, pot });
        const bot = jackpot.createBot(SKILLS.regular, new Random(seed, 'bot'), 'usual');
        const advice = () => table.choices.find(({ isAdvised }) => isAdvised)?.input ?? IDLE;
        let most = 0;
        while (table.status.phase === 'playing' && table.tick < ticksIn(120)) {
          table.step(isPerfect ? advice() : bot(table.scene));
          most = Math.max(most, table.change.length, table.state.machine.sweeps.length / 2);
        }
        const { sweeps, hauls } = table.state.machine;
        expect([table.status.phase === 'playing', sweeps, hauls]).toEqual([false, [], []]);
        expect(most).toBeLessThanOrEqual(MOST_CHANGE);
        expect(Number.isSafeInteger(table.state.pot)).toBe(true);
        // Apart from interest, no machine makes this much, so the goals end every run.
        expect(table.wave.tally.score - pot / 4).toBeLessThan(planOfWave(30).goal);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
