import { recordingOf } from '../../src/storage/replays';
import { PREFIX, TICK } from '../support/arcadePage';
import { expect, test } from './fixtures';

const KEYS = ['a', 'f', 'j', 'Space'];

async function openLobby(arcade) {
  await arcade.open('showdown');
  await arcade.control('Options').waitFor();
}

async function start(arcade) {
  await arcade.press('Start');
  await arcade.started();
  await arcade.hurry(20);
}

/** The seats whose buttons went down, tick by tick, as the match has recorded them. */
async function pressesKept(arcade) {
  const { match } = JSON.parse((await arcade.stored())[`${PREFIX}showdown`]);
  const ticks = new Map();
  for (const { tick, button } of recordingOf(match, true).moves)
    if (button?.isDown) ticks.set(tick, [...(ticks.get(tick) ?? []), button.seat].toSorted());
  return [...ticks.values()];
}

/** `press` is given each seat in its turn, so that no two play alike. */
async function playUntil(arcade, isDone, press, seats) {
  // A match is some thousands of frames.
  test.slow();
  let scene = await arcade.scene();
  for (let beat = 0; !isDone(scene); beat++) {
    if (scene.phase === 'playing') {
      await press(beat % seats);
      scene = await arcade.advance(700);
    } else scene = await arcade.until(({ phase }) => phase === 'playing' || phase === 'over');
  }
  return scene;
}

const isOver = ({ phase }) => phase === 'over';

async function expectPodium(arcade, { seats }) {
  await arcade.advance(600);
  const best = Math.max(...seats.map(({ score }) => score));
  expect(best).toBeGreaterThanOrEqual(5);
  await expect(
    arcade.page.getByRole('list', { name: 'Final places' }).getByRole('listitem').first(),
  ).toContainText(`${best} stars`);
  await expect(arcade.control('Rematch')).toBeFocused();
}

test('four keys pressed together each count, while one is held down', async ({ arcade, page }) => {
  await openLobby(arcade);
  for (const key of KEYS) await page.keyboard.press(key);
  await start(arcade);
  await arcade.untilPhase('playing');
  for (const key of KEYS) await page.keyboard.down(key);
  await arcade.advance(2 * TICK);
  // The first key stays down, and repeats.
  for (const key of KEYS.slice(1)) await page.keyboard.up(key);
  for (const key of KEYS) await page.keyboard.down(key);
  await arcade.advance(2 * TICK);
  await page.keyboard.press('Escape');
  expect(await pressesKept(arcade)).toEqual([
    [0, 1, 2, 3],
    [1, 2, 3],
  ]);
});

test('a whole match by four keys, whose tapping does not skip the podium @long', async ({
  arcade,
  page,
}) => {
  await openLobby(arcade);
  for (const key of KEYS) await page.keyboard.press(key);
  await start(arcade);
  const last = await playUntil(arcade, isOver, (seat) => page.keyboard.press(KEYS[seat]), 4);
  for (let tap = 0; tap < 12; tap++) {
    await page.keyboard.press('Space');
    await arcade.advance(150);
  }
  await expectPodium(arcade, last);
  await arcade.hurry(1000);
  await page.keyboard.press('Space');
  await arcade.started();
  expect(await arcade.scene()).toMatchObject({ level: 1, seats: KEYS.map(() => ({ score: 0 })) });
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true });
  const CORNERS = [
    [90, 960],
    [680, 960],
    [680, 60],
    [90, 60],
  ].map(([x, y], id) => ({ x, y, id }));

  async function seatFour(arcade) {
    const session = await arcade.page.context().newCDPSession(arcade.page);
    const touch = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    arcade.isByTouch = true;
    await openLobby(arcade);
    const boxes = await Promise.all(
      (await arcade.page.locator('[data-corner]').all()).map((seat) => seat.boundingBox()),
    );
    await touch(
      'touchStart',
      boxes.map(({ x, y }, id) => ({ x: x + 60, y: y + 60, id })),
    );
    await touch('touchEnd', []);
    await expect(arcade.page.getByText('This corner', { exact: true })).toHaveCount(4);
    await start(arcade);
    return touch;
  }

  test('four touches at once each count, and a resting hand shuts out nobody', async ({
    arcade,
  }) => {
    const touch = await seatFour(arcade);
    expect((await arcade.untilPhase('playing')).field).toMatchObject({ width: 768, height: 768 });
    await touch('touchStart', CORNERS);
    await arcade.advance(2 * TICK);
    await touch('touchEnd', CORNERS.slice(1));
    const beside = { x: 200, y: 990, id: 4 };
    await touch('touchStart', [CORNERS[0], CORNERS[2], beside]);
    await arcade.advance(2 * TICK);
    await touch('touchEnd', [CORNERS[2], beside]);
    const { x, y } = await arcade.control('Pause').boundingBox();
    const onPause = { x: x + 20, y: y + 20, id: 5 };
    await touch('touchStart', [CORNERS[0], onPause]);
    await touch('touchEnd', [onPause]);
    await expect(arcade.dialog).toHaveAccessibleName('Paused');
    expect(await pressesKept(arcade)).toEqual([
      [0, 1, 2, 3],
      [0, 2],
    ]);
  });

  test('a whole match by four touches @long', async ({ arcade }) => {
    const touch = await seatFour(arcade);
    async function tapAllBut(seat) {
      await touch('touchStart', CORNERS.toSpliced(seat, 1));
      await touch('touchEnd', []);
    }
    await expectPodium(arcade, await playUntil(arcade, isOver, tapAllBut, 5));
  });
});

test('a whole match by two gamepads, a key and a bot, with a reload in the middle @long', async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pads = [0, 1].map((index) => ({
      index,
      mapping: 'standard',
      connected: true,
      axes: [0, 0],
      buttons: buttons(),
    }));
    navigator.getGamepads = () => window.pads;
  });
  const tapPad = (index, button = 0) =>
    page.evaluate(
      ([pad, which]) => {
        window.clock.beforePress();
        for (const pressed of [true, false]) {
          window.pads[pad].buttons[which].pressed = pressed;
          dispatchEvent(new Event('gamepadconnected'));
        }
      },
      [index, button],
    );
  const press = (seat) => (seat === 2 ? page.keyboard.press('k') : tapPad(seat));
  await openLobby(arcade);
  for (const seat of [0, 1, 2]) await press(seat);
  await arcade.press('Add a bot as Sprocket');
  await start(arcade);
  const left = await playUntil(
    arcade,
    ({ level, phase }) => level === 3 && phase === 'playing',
    press,
    3,
  );

  await page.reload();
  await arcade.started();
  expect(await arcade.scene()).toMatchObject({
    phase: 'paused',
    round: left.round,
    seats: left.seats,
  });
  await tapPad(1, 9);
  await expectPodium(arcade, await playUntil(arcade, isOver, press, 3));
  expect(new Set((await pressesKept(arcade)).flat())).toEqual(new Set([0, 1, 2, 3]));
});

test('a game that is shown alone offers only its own party', async ({ arcade, page }) => {
  await page.goto(`${arcade.url}?only=prime-time`);
  await arcade.press('Party');
  await expect(arcade.control('Start the party')).toBeVisible();
  await expect(page.getByText('Showdown')).toHaveCount(0);
  await page.goto(`${arcade.url}?only=duck-hunter#/showdown`);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByText('Showdown')).toHaveCount(0);
});
