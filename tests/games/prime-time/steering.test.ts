import { describe, expect, test } from 'vitest';
import { headingOf, HEADINGS, steering } from '../../../src/core/input';
import { Random } from '../../../src/core/random';
import { CELL, cellAt } from '../../../src/games/prime-time/microgames/escape/maze';
import { WAYS } from '../../../src/games/prime-time/rules/choices';
import { seeds } from '../../support/games';
import { microgames } from '../../support/microgames';
import { playAlone } from '../../support/playAlone';

const DT = 1 / 60;
const rulesFor = (id) => microgames.find((microgame) => microgame.id === id);

describe.each([
  'dodge',
  'sneak',
  'cross',
  'escape',
  'herd',
  'balance',
  'defuse',
  'trace',
  'shear',
  'wrap',
])('%s', (id) => {
  const rules = rulesFor(id);

  test.each([1, 2, 3])('is lost by holding any one key or pair of keys at tier %i', (tier) => {
    for (const seed of seeds(12))
      for (let heading = 0; heading < HEADINGS; heading += HEADINGS / 8) {
        const outcome = playAlone(rules, tier, seed, () => ({ input: steering(heading) }));
        expect(outcome, `seed ${seed}, heading ${heading}`).toBe('lost');
      }
  });

  test.each([1, 2, 3])('can be won untimed on many layouts at tier %i', (tier) => {
    const advised = (state, clock) => rules.choices(state, clock).find((one) => one.isAdvised);
    for (const seed of seeds(60))
      for (const pace of [1, 1.7, 2.2])
        expect(playAlone(rules, tier, seed, advised, pace * DT), `seed ${seed} at ${pace}`).toBe(
          'won',
        );
  });
});

test.each([
  ['early', -0.8],
  ['late', 0.35],
])('escape forgives a corner that is turned %s', (_, cellsPast) => {
  const rules = rulesFor('escape');
  let corners = 0;
  for (const seed of seeds(60)) {
    const state = rules.start(3, new Random(seed, 'test'));
    const { maze, mouse } = state;
    const start = cellAt(maze, mouse);
    const [first, second] = start.route;
    const [x, y] = WAYS[first];
    const corner = { x: start.x + x * CELL, y: start.y + y * CELL };
    if (first === second || start.exits.includes(second)) continue;
    corners++;
    state.lastWay = first;
    Object.assign(mouse, {
      x: corner.x + x * cellsPast * CELL,
      y: corner.y + y * cellsPast * CELL,
    });
    const push = steering(headingOf(...WAYS[second]));
    for (let tick = 0; tick < 40; tick++) rules.step(state, push, { time: 0, dt: DT }, () => {});
    const gained = (mouse.x - corner.x) * WAYS[second][0] + (mouse.y - corner.y) * WAYS[second][1];
    expect(gained).toBeGreaterThan(CELL / 2);
  }
  expect(corners).toBeGreaterThan(3);
});
