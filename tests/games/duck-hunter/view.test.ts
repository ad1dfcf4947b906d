import { expect, test } from 'vitest';
import { IDLE } from '../../../src/core/input';
import { drawTargets } from '../../../src/games/duck-hunter/view/carnival/targets';
import { gameOf, seeds } from '../../support/games';
import { Table } from '../../support/table';

test('the count beside a line of ducks stays within the field', () => {
  const carnival = gameOf('duck-hunter', 'carnival');
  const { width, height } = carnival.field;
  const margins = [];
  const painter = {
    draw() {},
    fill() {},
    write(text, { size }, x, y) {
      if (`${text}`.startsWith('×')) margins.push(Math.min(x, y, width - x, height - y) / size);
    },
  };
  for (const seed of seeds(20)) {
    const table = new Table(carnival, 'carnival', seed);
    while (table.status.phase !== 'over') {
      table.step(IDLE);
      drawTargets(table.things, 0, painter);
    }
  }
  expect(margins.length).toBeGreaterThan(100);
  expect(margins.filter((margin) => margin < 1)).toEqual([]);
});
