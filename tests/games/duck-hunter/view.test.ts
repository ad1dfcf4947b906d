import { expect, test } from 'vitest';
import { IDLE } from '../../../src/core/input';
import { FAIR_PROPS, HECKLER } from '../../../src/games/duck-hunter/view/carnival/sprites';
import { drawTargets } from '../../../src/games/duck-hunter/view/carnival/targets';
import { gameOf, seeds } from '../../support/games';
import { blindPainter } from '../../support/painter';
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

test('the sock and the rack come out once the run has begun, when no legend lies on them', () => {
  const carnival = gameOf('duck-hunter', 'carnival');
  const view = carnival.createView(carnival.words);
  const table = new Table(carnival, 'carnival', 1);
  function propsInView() {
    const drawn = [];
    const draw = (sprite, frame, x, y) => {
      if (y < carnival.field.height) drawn.push(sprite);
    };
    const painter = blindPainter({ draw });
    view.draw(table.state, { fraction: 0, elapsed: 0, seconds: 0 }, painter);
    return [HECKLER.watch, FAIR_PROPS.rack].filter((prop) => drawn.includes(prop));
  }
  expect(propsInView()).toHaveLength(0);
  for (let tick = 0; tick < 30; tick++) table.step(IDLE);
  expect(propsInView()).toHaveLength(2);
});
