import { describe, expect, test } from 'vitest';
import { pressBeside, pressOn, thingUnder } from '../../src/core/aiming';
import { headingOf, HEADINGS, pressAt, STOP, vectorOf } from '../../src/core/input';
import { thing } from '../support/table';

const field = { width: 1000, height: 1000 };
const under = (things, x, y, { fraction = 0, touch = false } = {}) =>
  thingUnder(things, pressAt({ x, y }, field, fraction, touch), field);
const reward = thing({ id: 1 });
const hazard = thing({ id: 2, role: 'hazard', radius: 70 });

describe('a press', () => {
  test('takes the topmost of two rewards', () => {
    const upper = thing({ id: 3, x: 530 });
    expect(under([reward, upper], 500, 500)).toBe(upper);
  });

  test('takes a reward before a hazard, whichever came later', () => {
    expect(under([reward, hazard], 500, 500)).toBe(reward);
    expect(under([hazard, reward], 500, 500)).toBe(reward);
  });

  test('takes a reward within a small margin, but no further', () => {
    expect(under([reward], 550, 500)).toBe(reward);
    expect(under([reward], 556, 500)).toBeUndefined();
  });

  test('gives a hazard no margin, even by touch', () => {
    expect(under([hazard], 568, 500)).toBe(hazard);
    expect(under([hazard], 572, 500, { touch: true })).toBeUndefined();
  });

  test('that is squarely on a hazard does not slide to a reward nearby', () => {
    expect(under([reward, hazard], 548, 500)).toBe(hazard);
  });

  test('by touch reaches at least 6.5% of the field’s width, however small the reward', () => {
    const small = thing({ radius: 20 });
    expect(under([small], 565, 500, { touch: true })).toBe(small);
    expect(under([small], 565, 500)).toBeUndefined();
  });

  test('is judged where the thing was drawn, between two ticks', () => {
    const fast = thing({ vy: 200 });
    expect(under([fast], 500, 650, { fraction: 0.75 })).toBe(fast);
    expect(under([fast], 500, 500, { fraction: 0.75 })).toBeUndefined();
  });
});

test('a thing that is partly covered can still be aimed at, and so can empty field', () => {
  const things = [hazard, reward, thing({ id: 3, x: 520 })];
  for (const wanted of things)
    expect(thingUnder(things, pressOn(wanted, things, field), field)).toBe(wanted);
  expect(thingUnder(things, pressBeside(reward, things, field), field)).toBeUndefined();
});

test('the 32 headings are evenly spaced and equally long', () => {
  for (let heading = 0; heading < HEADINGS; heading++) {
    const { x, y } = vectorOf(heading);
    expect(x).toBeCloseTo(Math.cos((heading * Math.PI) / 16), 12);
    expect(y).toBeCloseTo(Math.sin((heading * Math.PI) / 16), 12);
    expect(headingOf(x * 3, y * 3)).toBe(heading);
  }
  expect(headingOf(0, 0)).toBe(STOP);
});
