import { expect, test } from 'vitest';
import { Random } from '../../src/core/random';
import { BIG_GAIN, GAIN, Popups } from '../../src/graphics/popups';

test('popups never run together or leave the field, and the newest always shows', () => {
  const [popups, random, faults] = [new Popups(), new Random(1, 'popups'), new Set()];
  for (let frame = 0; frame < 3000; frame++) {
    const text = `+${100 + (frame % 900)}`;
    const isNew = random.below(5) === 0;
    if (isNew)
      popups.add(text, random.pick([GAIN, BIG_GAIN]), {
        x: random.between(0, 300),
        y: random.between(0, 400),
      });
    const drawn = [];
    const write = (words, { size }, x, y) => drawn.push({ words, size, x, y });
    popups.draw({ field: { width: 1000, height: 1000 }, write }, 1 / 60);
    if (isNew && drawn[0].words !== text) faults.add('the newest is missing');
    for (const [index, one] of drawn.entries()) {
      if (one.y < one.size / 2 || one.x < one.size) faults.add('outside');
      const touches = ({ x, y, size }) =>
        Math.abs(x - one.x) < size + one.size && Math.abs(y - one.y) < (size + one.size) / 2;
      if (drawn.slice(index + 1).some(touches)) faults.add('together');
    }
  }
  expect([...faults]).toEqual([]);
});
