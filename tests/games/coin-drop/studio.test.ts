import { expect, test } from 'vitest';
import { CROWD } from '../../../src/audio/crowd';
import { distance } from '../../../src/core/geometry';
import { FANS, POSES } from '../../../src/games/coin-drop/view/audience';
import { TREASURE } from '../../../src/games/coin-drop/view/deposits';
import { TOTAL } from '../../../src/games/coin-drop/view/haul';
import { FACES, FLOWN } from '../../../src/games/coin-drop/view/piggyBank';
import { SOUNDS } from '../../../src/games/coin-drop/view/sounds';
import { Studio, weightOf } from '../../../src/games/coin-drop/view/studio';
import { AMOUNT_LOST, HALVES } from '../../../src/games/coin-drop/view/wipeOut';
import { coinDrop } from '../../support/games';
import { blindPainter } from '../../support/painter';

const PIG = { x: 1200, y: 300, size: 200 };
const AT = { x: 300, y: 700 };

/** Four seconds of a studio. `act` is called before each frame. */
function film(act, { isFever, ...look } = {}) {
  const studio = new Studio(coinDrop.words);
  const frames = [];
  const note = (mark) => frames.at(-1).marks.push(mark);
  const speaker = { play: (sound, pitch) => frames.at(-1).sounds.push({ sound, pitch }) };
  const painter = blindPainter({
    field: coinDrop.field,
    mascot: PIG,
    draw: (sprite, frame, x, y) => note({ sprite, frame, x, y }),
    pose: (sprite, x, y, turn, zoom) => note({ sprite, x, y, turn, zoom }),
    write: (text, lettering, x, y, zoom) => note({ text, lettering, x, y, zoom }),
    ...look,
  });
  for (let frame = 0; frame < 240; frame++) {
    frames.push({ marks: [], sounds: [] });
    act(frame, studio, speaker, painter);
    const moment = { elapsed: 1 / 60, seconds: frame / 60 };
    studio.drawBehindCoins(moment, painter, isFever);
    studio.drawOverCoins(moment, painter);
  }
  return {
    frames,
    marks: frames.flatMap(({ marks }) => marks),
    sounds: frames.flatMap(({ sounds }) => sounds),
  };
}

const winning = (amount) => (frame, studio, speaker) =>
  frame === 0 && studio.win({ at: AT, amount, weight: weightOf(amount, 10) }, speaker);
const losing = (at, lost) => (frame, studio, speaker, painter) =>
  frame === 0 && studio.lose(at, lost, speaker, painter);
const passing = (frame, studio, speaker) => frame === 0 && studio.celebrate(speaker);
const pitchesOf = ({ sounds }, wanted) =>
  sounds.filter(({ sound }) => sound === wanted).map(({ pitch }) => pitch);
const rises = (values) => values.every((value, index) => index === 0 || value > values[index - 1]);

test('more money is richer, is written larger, clinks more and swells the pig more', () => {
  const films = [10, 50, 500].map((amount) => film(winning(amount)));
  const most = (measure) =>
    films.map(({ marks }) => Math.max(...marks.map((mark) => measure(mark) || 0)));
  const treasure = Object.values(TREASURE);
  expect(most(({ sprite }) => treasure.indexOf(sprite))).toEqual([0, 1, 2]);
  expect(most(({ lettering, zoom }) => lettering?.size * zoom)).toSatisfy(rises);
  expect(most(({ sprite, zoom }) => sprite === FACES.happy && zoom)).toSatisfy(rises);
  expect(films.map((one) => pitchesOf(one, SOUNDS.clink).length)).toEqual([1, 5, 11]);
  expect(pitchesOf(films[1], SOUNDS.clink)).toSatisfy(rises);
});

test('money is heard as it reaches the pig', () => {
  const { frames } = film(winning(10));
  const landing = frames.findIndex(({ sounds }) => sounds.length > 0);
  const coin = frames[landing - 1].marks.find(({ sprite }) => sprite === TREASURE.penny);
  expect(distance(coin, PIG)).toBeLessThan(PIG.size);
});

test.each([1, 20])('a downpour of %i coins a frame is one total, at a bounded cost', (rate) => {
  const downpour = film((frame, studio, speaker) => {
    if (frame >= 100) return;
    for (let coin = 0; coin < rate; coin++)
      studio.win({ at: { x: frame * 10, y: coin * 50 }, amount: 25_000, weight: 0.5 }, speaker);
  });
  const { frames, marks, sounds } = downpour;
  const totals = marks.filter(({ lettering }) => lettering === TOTAL).map(({ text }) => text);
  expect(totals.at(-1)).toBe(`+$${(2_500_000 * rate).toLocaleString('en')}`);
  expect(new Set(marks.map(({ text }) => text)).size).toBeLessThan(30);
  expect(Math.max(...frames.map((frame) => frame.marks.length))).toBeLessThan(280);
  expect(sounds.length).toBeLessThan(70);
  expect(pitchesOf(downpour, SOUNDS.gathered).slice(0, 10)).toSatisfy(rises);
  expect(frames.at(-1).marks.filter(({ text }) => text)).toEqual([]);
});

test.each([60, 300, 600, 1120])('the leaf and the amount lost keep apart at height %i', (y) => {
  const { frames } = film(losing({ x: 920, y }, 60));
  const marks = frames.slice(0, 30).flatMap((frame) => frame.marks);
  const amount = marks.findLast(({ lettering }) => lettering === AMOUNT_LOST);
  const leaf = marks.findLast(({ sprite }) => sprite === HALVES[0]);
  expect([amount.text, leaf.y]).toEqual(['−$60', y]);
  expect(Math.abs(amount.y - y)).toBeGreaterThan(200);
  expect(amount.y).toBeGreaterThan(AMOUNT_LOST.size / 2);
});

test('the more is lost, the more flies out of the pig', () => {
  const flown = (lost) =>
    film(losing(AT, lost)).frames[40].marks.filter(({ sprite }) => sprite === FLOWN).length;
  expect([0, 10, 60, 5_000_000].map(flown)).toEqual([0, 3, 6, 12]);
});

test.each([
  ['a plain coin', winning(10), [], ['watching']],
  ['a Roman coin', winning(50), ['cheer'], ['clapping', 'cheering']],
  ['a leaf', losing(AT, 60), ['gasp'], ['gasping']],
  ['a pass', passing, ['ovation'], ['clapping', 'cheering']],
])('the audience answers %s, and settles', (_, act, heard, poses) => {
  const { frames, sounds } = film(act);
  const posesIn = ({ marks }) =>
    Object.keys(POSES).filter((pose) =>
      marks.some(({ sprite, frame }) => sprite === FANS && frame >> 2 === POSES[pose]),
    );
  const played = new Set(sounds.map(({ sound }) => sound));
  expect(Object.keys(CROWD).filter((name) => played.has(CROWD[name]))).toEqual(heard);
  expect([posesIn(frames[32]), posesIn(frames.at(-1))]).toEqual([poses, ['watching']]);
});

test('a fever fades its light in, and plain scenery has neither that nor an audience', () => {
  function lightIn(look) {
    const alphas = new Set();
    const context = {
      beginPath() {},
      moveTo() {},
      lineTo() {},
      fill: () => alphas.add(context.globalAlpha),
    };
    const { marks } = film(() => {}, { isFever: true, context, ...look });
    return { alphas: [...alphas], hasFans: marks.some(({ sprite }) => sprite === FANS) };
  }
  const { alphas, hasFans } = lightIn({});
  expect([alphas[0] < 0.05, alphas.at(-1) > 0.5, hasFans]).toEqual([true, true, true]);
  expect(lightIn({ isCalm: true })).toEqual({ alphas: [], hasFans: false });
});

test.each([
  ['a grab', winning(50)],
  ['a haul', winning(500)],
  ['a loss', losing(AT, 60)],
  ['a pass', passing],
  ['a fever', () => {}, true],
])('with reduced motion, nothing of %s moves', (_, act, isFever = false) => {
  const { marks } = film(act, { reducesMotion: true, isFever });
  const places = marks.map(({ x, y, turn, zoom }) => [x, y, turn, zoom].join());
  const framesAt = new Map();
  for (const place of places) framesAt.set(place, (framesAt.get(place) ?? 0) + 1);
  expect([...framesAt].filter(([, count]) => count < 10)).toEqual([]);
});
