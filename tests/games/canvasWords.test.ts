import { expect, test } from 'vitest';
import { IDLE } from '../../src/core/input';
import { gameOf } from '../support/games';
import { blindPainter } from '../support/painter';
import { Table } from '../support/table';

test.each([
  ['prime-time', 'classic', 'title'],
  ['prime-time', 'classic', '.order'],
  ['duck-hunter', 'carnival', 'tip.'],
])('%s %s writes its %s in the language of the moment', (id, mode, message) => {
  const game = gameOf(id, mode);
  const table = new Table(game, mode, 1);
  let language = 'first';
  const view = game.createView((said) => `${language} ${said}`);
  function written() {
    const texts = [];
    const painter = blindPainter({ write: (text) => texts.push(`${text}`) });
    view.draw(table.state, { fraction: 0, elapsed: 0, seconds: 0, showsThings: true }, painter);
    return texts.find((text) => text.includes(message));
  }
  for (let tick = 0; tick < 600 && !written(); tick++)
    for (const event of table.step(IDLE)) view.react(event, { play() {} }, blindPainter());
  language = 'second';
  expect(written()).toMatch(/^second /);
});
