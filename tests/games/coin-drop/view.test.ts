import { expect, test } from 'vitest';
import { IDLE, pressing } from '../../../src/core/input';
import { pressOn } from '../../../src/core/aiming';
import { CROWN } from '../../../src/games/coin-drop/view/sprites';
import { coinDrop } from '../../support/games';
import { Table } from '../../support/table';

/** Plays Classic before its view, taking what `isWanted`, and notes each frame. */
function watch(isWanted) {
  const table = new Table(coinDrop);
  const view = coinDrop.createView(coinDrop.words);
  const frames = [];
  const painter = {
    field: coinDrop.field,
    mascot: { x: 1200, y: 300, size: 200 },
    context: { drawImage() {} },
    baked: () => ({ bitmaps: [{}] }),
    draw: (sprite) => frames.at(-1).sprites.push(sprite),
    pose: (sprite) => frames.at(-1).sprites.push(sprite),
    fill: () => (frames.at(-1).isDim = true),
    write() {},
    clipToField() {},
    unclip() {},
  };
  while (table.status.phase !== 'over') {
    const coin = table.things.find((thing) => isWanted(thing, table.status));
    const events = table.step(coin ? pressing(pressOn(coin, table.things, table.field)) : IDLE);
    for (const event of events) view.react(event, { play() {} }, painter);
    const { state } = table;
    frames.push({ sprites: [], scenery: view.sceneryOf(state), tempo: view.musicOf(state).tempo });
    view.draw(state, { fraction: 0, elapsed: 1 / 60, seconds: 0, showsThings: true }, painter);
  }
  return frames;
}

const distinct = (frames, part) => [...new Set(frames.map((frame) => frame[part]))];

test('each level has its own set, and only a perfect run ends in a fourth, with a crown', () => {
  const perfect = watch(({ role }) => role === 'reward');
  const good = watch(({ kind }) => kind === 'us' || kind === 'roman');
  expect([perfect, good].map((run) => distinct(run, 'scenery').length)).toEqual([4, 3]);
  expect([perfect, good].map((run) => run.at(-1).sprites.includes(CROWN))).toEqual([true, false]);
});

test('only a loss dims the stage', () => {
  const dims = (kind) => watch((thing) => thing.kind === kind).some(({ isDim }) => isDim);
  expect([dims('roman'), dims('canadian')]).toEqual([false, true]);
});

test('the music quickens as the coins run out on a goal that is not met', () => {
  const idle = watch(() => false);
  const safe = watch(({ role }, { level }) => level === 1 && role === 'reward');
  expect(idle.at(-1).tempo).toBeGreaterThan(idle[0].tempo);
  expect(safe[idle.length].tempo).toBe(idle[0].tempo);
});
