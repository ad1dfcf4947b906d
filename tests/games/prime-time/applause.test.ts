import { expect, test } from 'vitest';
import { CROWD } from '../../../src/audio/crowd';
import { Applause } from '../../../src/games/prime-time/view/applause';
import { SOUNDS } from '../../../src/games/prime-time/view/sounds';
import { blindPainter } from '../../support/painter';

const wins = (count) => Array.from({ length: count }, () => 'won');

/** What greets a round after these `marks`, and how much is in the air in the `next` part. */
function greeting(marks, { outcome = 'won', isBoss = false, next = 'joke' } = {}) {
  const applause = new Applause();
  const heard = new Map();
  let particles = 0;
  const painter = blindPainter({ draw: () => particles++ });
  applause.draw({ part: 'round', marks }, painter, 0);
  applause.greet(outcome, isBoss, { play: (sound, pitch) => heard.set(sound, pitch) });
  applause.draw({ part: next, marks: [...marks, outcome] }, painter, 0.5);
  return { sounds: [...heard.keys()], pitch: heard.get(SOUNDS.won), particles };
}

test('a streak climbs in pitch and grows, and starts again after a loss', () => {
  const [first, second, fifth] = [0, 1, 4].map((count) => greeting(wins(count)));
  for (const measure of ['pitch', 'particles']) {
    expect(second[measure]).toBeGreaterThan(first[measure]);
    expect(fifth[measure]).toBeGreaterThan(second[measure]);
  }
  expect([second.sounds, fifth.sounds]).toEqual([[SOUNDS.won], [CROWD.cheer, SOUNDS.won]]);
  expect(greeting([...wins(4), 'lost'])).toEqual(first);
});

test('a boss is greeted with more than any streak, and leaves no confetti on the next round', () => {
  const boss = greeting([], { isBoss: true });
  expect(boss.sounds).toEqual([CROWD.ovation, SOUNDS.bossWon]);
  expect(boss.particles).toBeGreaterThan(2 * greeting(wins(100)).particles);
  expect(greeting([], { isBoss: true, next: 'round' }).particles).toBe(boss.particles / 2);
});

test('the audience gasps only when a boss or a long streak is lost', () => {
  const gasps = (marks, isBoss) =>
    greeting(marks, { outcome: 'lost', isBoss }).sounds.includes(CROWD.gasp);
  expect([gasps(wins(4)), gasps(wins(5)), gasps([], true)]).toEqual([false, true, true]);
});
