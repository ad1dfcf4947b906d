import { describe, expect, test } from 'vitest';
import { repeated } from '../../src/core/lists';
import { Governor, TIMED_ONE_IN } from '../../src/runtime/governor';

const AT_60_HZ = 1000 / 60;
const EASY = { cost: 4, interval: AT_60_HZ };
const HEAVY = { cost: 22, interval: 22 };

/** Repeats the frames for so long, and returns whether the governor was shedding after each. */
function run(governor, seconds, ...frames) {
  const answers = [];
  for (let left = seconds * 1000; left > 0;) {
    const frame = frames[answers.length % frames.length];
    if (answers.length % TIMED_ONE_IN === 0) governor.note(frame);
    answers.push(governor.isShedding);
    left -= frame.interval;
  }
  return answers;
}

describe('it sheds within two seconds', () => {
  test.each([
    ['frames that cost more than 60 Hz allows', [HEAVY]],
    ['frames that only just fit', [{ cost: 15.5, interval: AT_60_HZ }]],
    ['cheap frames of which every other is missed', [EASY, { cost: 4, interval: 2 * AT_60_HZ }]],
  ])('for %s', (_, frames) => {
    expect(run(new Governor(), 2, ...frames).at(-1)).toBe(true);
  });
});

test('it sheds once cheap frames come at half the rate that they did', () => {
  const governor = new Governor();
  run(governor, 1, EASY);
  expect(run(governor, 3, { cost: 4, interval: 2 * AT_60_HZ }).at(-1)).toBe(true);
});

describe('it never sheds', () => {
  test.each([
    ['a steady 30 Hz display', [{ cost: 4, interval: 2 * AT_60_HZ }]],
    ['one long frame a second', [{ cost: 400, interval: 400 }, ...repeated(EASY, 36)]],
    ['a 144 Hz display that is not kept full', [7, 14].map((interval) => ({ cost: 6, interval }))],
    ['late frames that cost next to nothing', [16, 100].map((interval) => ({ cost: 0, interval }))],
  ])('for %s', (_, frames) => {
    expect(run(new Governor(), 60, ...frames)).not.toContain(true);
  });
});

test('it goes on shedding while that is what lets the frames fit', () => {
  const governor = new Governor();
  run(governor, 2, HEAVY);
  expect(run(governor, 60, { cost: 11, interval: AT_60_HZ })).not.toContain(false);
});

test('decoration comes back after five easy seconds, and after twice as long each time', () => {
  const governor = new Governor();
  const waits = [1, 2, 3].map(() => {
    run(governor, 3, HEAVY);
    return run(governor, 30, EASY).indexOf(false) / 60;
  });
  // It judges once a second.
  for (const [index, seconds] of [5, 10, 20].entries())
    expect(Math.abs(waits[index] - seconds)).toBeLessThanOrEqual(1);
});
