import { expect, test } from 'vitest';
import { IDLE } from '../../../src/core/input';
import {
  FAIR_TUNE,
  FEVER_TUNE,
  LINE_SOUNDS,
} from '../../../src/games/duck-hunter/view/carnival/sounds';
import { FAIR_PROPS, HECKLER } from '../../../src/games/duck-hunter/view/carnival/sprites';
import { drawTargets } from '../../../src/games/duck-hunter/view/carnival/targets';
import { CorkGun } from '../../../src/games/duck-hunter/view/corkGun';
import { POW } from '../../../src/games/duck-hunter/view/impacts';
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
      drawTargets(table.state, 0, painter);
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
    const painter = blindPainter({ draw, pose: (sprite, x, y) => draw(sprite, 0, x, y) });
    view.draw(table.state, { fraction: 0, elapsed: 0, seconds: 0 }, painter);
    return [HECKLER.watch, FAIR_PROPS.rack].filter((prop) => drawn.includes(prop));
  }
  expect(propsInView()).toHaveLength(0);
  for (let tick = 0; tick < 30; tick++) table.step(IDLE);
  expect(propsInView()).toHaveLength(2);
});

const MOMENT = { fraction: 0, elapsed: 0.05, seconds: 0 };
const at = { x: 500, y: 500 };
const single = (kind, points) => ({
  type: 'taken',
  kind,
  at,
  points,
  times: 1,
  line: [{ ...at, kind, value: points }],
});
const lineOf = (count, times) => ({
  ...single('medium', 25 * count * times),
  times,
  isGold: times > count,
  line: seeds(count).map(() => ({ ...at, kind: 'medium', value: 25 })),
});

test.each([
  ['classic', [single('large', 9), single('medium', 22), single('small', 46)]],
  [
    'carnival',
    [single('large', 10), single('small', 50), lineOf(3, 3), lineOf(3, 9), lineOf(5, 15)],
  ],
])('in %s, a hit that is worth more has a larger burst and a larger figure', (mode, hits) => {
  const game = gameOf('duck-hunter', mode);
  const shown = hits.map((hit) => {
    const sizes = {};
    const painter = blindPainter({
      field: game.field,
      pose(sprite, x, y, turn, size) {
        if (sprite === POW) sizes.burst = size;
      },
      write(text, { size }, x, y, zoom) {
        if (text.startsWith('+')) sizes.figure = size * zoom;
      },
      reducesMotion: true,
    });
    const view = game.createView(game.words);
    view.react(hit, { play() {} }, painter);
    view.draw(game.start(1), MOMENT, painter);
    return sizes;
  });
  for (const [index, { burst, figure }] of shown.slice(1).entries()) {
    expect(burst).toBeGreaterThan(shown[index].burst);
    expect(figure).toBeGreaterThan(shown[index].figure);
  }
});

test('a line climbs by a note for each duck, and lines in a row start higher', () => {
  const carnival = gameOf('duck-hunter', 'carnival');
  const view = carnival.createView(carnival.words);
  const climbs = [];
  function play(sound, pitch) {
    if (LINE_SOUNDS.includes(sound))
      climbs.push(sound.notes.map(({ hertz }) => Math.round(hertz * pitch)));
  }
  for (const hit of [lineOf(2, 2), lineOf(3, 3), single('large', 10), lineOf(2, 2)])
    view.react(hit, { play }, blindPainter());
  expect(climbs).toEqual([
    [587, 740],
    [659, 831, 988],
    [587, 740],
  ]);
});

test('a fever has its own tune, and its light fades in', () => {
  const carnival = gameOf('duck-hunter', 'carnival');
  const view = carnival.createView(carnival.words);
  const state = carnival.start(1);
  expect(view.musicOf(state).tune).toBe(FAIR_TUNE);
  state.combo.feverTicks = 200;
  expect(view.musicOf(state).tune).toBe(FEVER_TUNE);

  const washes = [];
  const { context } = blindPainter();
  context.fillRect = () => washes.push(context.globalAlpha);
  for (let frame = 0; frame < 60; frame++)
    view.draw(
      state,
      { ...MOMENT, elapsed: 1 / 60 },
      blindPainter({ context, field: carnival.field }),
    );
  expect(washes.at(-1)).toBeGreaterThan(0.5);
  expect(Math.max(...washes.map((alpha, frame) => alpha - (washes[frame - 1] ?? 0)))).toBeLessThan(
    0.02,
  );
});

test.each([
  [false, [-1, 1]],
  [true, [0, 0]],
])(
  'the gun stands in the tray; with reduced motion %s, it leans %j to shots left and right',
  (reducesMotion, leans) => {
    const tray = { x: 0, y: 1150, width: 700, height: 270 };
    const gun = new CorkGun();
    const barrels = [100, 900].map((x) => {
      const poses = [];
      const pose = (sprite, _, y, turn) => poses.push({ y, turn });
      gun.fire({ x, y: 300 });
      gun.draw({ depth: 0 }, MOMENT, blindPainter({ tray, reducesMotion, pose }));
      return poses[0];
    });
    expect(barrels.map(({ turn }) => Math.sign(turn))).toEqual(leans);
    expect(barrels.every(({ y }) => y > tray.y && y < tray.y + tray.height)).toBe(true);
  },
);
