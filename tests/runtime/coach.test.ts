import { expect, test } from 'vitest';
import { Coach } from '../../src/runtime/live/coach';
import { coinDrop, collector } from '../support/games';
import { rig } from './rig';

/** A live run with a coach, and what that draws on a frame. */
function lesson(game) {
  const table = rig(game);
  const coach = new Coach();
  function drawn(device = 'touch') {
    const pictures = [];
    const note = ({ url }, x, y) => pictures.push({ name: /([\w-]+)\.svg/.exec(url)?.[1], x, y });
    const painter = {
      field: game.field,
      draw: (sprite, _, x, y) => note(sprite, x, y),
      pose: note,
    };
    coach.draw(
      table.run.simulation,
      table.run.schemes,
      { device, fraction: 0, seconds: 0.5 },
      painter,
    );
    return pictures;
  }
  const named = (name, device) => drawn(device).filter((picture) => picture.name === name);
  return { ...table, named };
}

test('a hand shows the first coins on the device in use, and goes after three', () => {
  const { until, things, named, click, frame } = lesson(coinDrop);
  for (let taken = 0; taken < 3; taken++) {
    const coin = until(() => things().findLast(({ kind }) => kind === 'us' || kind === 'roman'));
    expect(
      [named('finger'), named('mouse', 'mouse'), named('space-bar', 'keyboard')].map(
        ({ length }) => length,
      ),
    ).toEqual([1, 1, 1]);
    click(coin);
    frame();
  }
  until(() => things().some(({ role }) => role === 'reward'));
  expect(named('finger')).toEqual([]);
});

test('the first maple leaves are crossed out, and the run is none the wiser', () => {
  const [taught, plain] = [lesson(coinDrop), rig(coinDrop)];
  const leaf = taught.until(() => taught.things().find(({ kind }) => kind === 'canadian'));
  const [cross] = taught.named('forbidden');
  expect(Math.hypot(cross.x - leaf.x, cross.y - leaf.y)).toBeLessThan(leaf.radius);
  plain.frames(taught.run.simulation.tick);
  expect(JSON.stringify(taught.run.simulation.state)).toBe(
    JSON.stringify(plain.run.simulation.state),
  );
});

test('on a map, a finger drags from the mouse and every hazard is crossed out', () => {
  const { things, named } = lesson(collector);
  expect(named('finger')).toHaveLength(1);
  expect(named('forbidden')).toHaveLength(things().filter(({ role }) => role === 'hazard').length);
});
