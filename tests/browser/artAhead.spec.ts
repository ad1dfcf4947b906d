import { basename } from 'node:path';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { IDLE } from '../../src/core/input';
import { Simulation } from '../../src/core/simulation';
import { loadRules } from '../../src/core/cabinet';
import { nextTurn } from '../../src/party/turns';
import { installCensus } from '../bench/pages/soak.js';
import { matchOf } from '../support/matches';
import { playedRun } from '../support/runs';
import { expect, test } from './fixtures';
import { gameOf } from './games';

const SEED = 7;
const show = gameOf('prime-time', 'classic');
const dealt = [];
autoplay(show, SEED, SKILLS.expert, {
  afterTick: ({ status }) => (dealt[status.level - 1] = status.rounds.current),
});

function backdropOf(id) {
  const { backdrop } = show.rounds.find((round) => round.id === id);
  return new RegExp(`/${basename(backdrop)}$`);
}

/** Returns a function that lists the rounds whose backdrops have been asked for. */
function watchBackdrops(page) {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  return () =>
    show.rounds
      .map(({ id }) => id)
      .filter((id) => asked.some((url) => backdropOf(id).test(url)))
      .toSorted();
}

/** Frames that, unlike `advance`, do not wait for pictures. */
const letPass = (page, seconds) =>
  page.evaluate((frames) => {
    for (let frame = 0; frame < frames; frame++) window.clock.frame(100);
    return window.arcade.scene();
  }, seconds * 10);

const untilRunIsOpen = (page) =>
  page.waitForFunction(() => window.arcade?.scene(), null, { polling: 20 });

test.use({ isFirstVisit: true });

async function startShow(arcade) {
  await arcade.preload({ progress: { lessonsSkipped: ['prime-time'] } });
  await arcade.open('prime-time/play/classic', SEED);
}

test('a show fetches three rounds ahead, and no further', async ({ arcade, page }) => {
  const fetched = watchBackdrops(page);
  await startShow(arcade);
  await expect.poll(fetched).toEqual(dealt.slice(0, 4).toSorted());
  await arcade.until(({ level }) => level === 2);
  await expect.poll(fetched).toEqual(dealt.slice(0, 5).toSorted());
});

test('a late picture holds the show, even through a resize, and leaves no mark on the recording', async ({
  arcade,
  page,
}) => {
  let letThrough;
  const hasCome = new Promise((resolve) => (letThrough = resolve));
  await page.route(backdropOf(dealt[1]), (route) => hasCome.then(() => route.continue()));
  await startShow(arcade);
  const held = await arcade.until(({ level }) => level === 2);
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await letPass(page, 20)).toMatchObject({ isLoading: true, level: 2, lives: held.lives });
  letThrough();
  await arcade.finish();
  const [{ replay }] = await arcade.storedRuns();
  const undisturbed = new Simulation(show, SEED);
  while (undisturbed.status.phase !== 'over') undisturbed.step(IDLE);
  expect(replay.ticks).toBe(undisturbed.tick);
});

test('a picture that fails is tried again, and if it never comes the retry carries the run on', async ({
  arcade,
  page,
}) => {
  await page.route(backdropOf(dealt[1]), (route) => route.abort(), { times: 1 });
  await page.route(backdropOf(dealt[2]), (route) => route.abort());
  // By the hand clock, the round could otherwise fall due while its first try is still on its way.
  const firstTry = page.waitForEvent('requestfailed', (one) =>
    backdropOf(dealt[1]).test(one.url()),
  );
  await startShow(arcade);
  await firstTry;
  const { lives } = await arcade.until(({ level }) => level === 3);
  await page.evaluate(() => window.clock.whenLoaded());
  await expect(page.getByRole('heading', { name: 'That didn’t load' })).toBeVisible();

  await page.unroute(backdropOf(dealt[2]));
  await arcade.control('Try again').click();
  await untilRunIsOpen(page);
  await arcade.started();
  expect(await arcade.scene()).toMatchObject({ phase: 'paused', level: 3, lives });
  await arcade.control('Resume').click();
  expect(await arcade.untilPhase('playing')).toMatchObject({ round: dealt[2], lives });
});

test('a show that has begun needs no more code, since a failed import is not tried again', async ({
  arcade,
  page,
}) => {
  await startShow(arcade);
  await page.route(/\.js$/, (route) => route.abort());
  const scene = await arcade.until(({ level, phase }) => level === 4 || phase === 'over');
  expect(scene.level).toBe(4);
});

test('a turn of Hot potato whose round cannot be fetched is not begun', async ({
  arcade,
  page,
}) => {
  const match = matchOf('potato', 2, { rules: [show.rules] });
  const { seed, parameters } = nextTurn(match);
  const rules = await loadRules(show.cabinet, { mode: 'turn', rules: show.rules, parameters });
  const turn = new Simulation(rules, seed);
  await page.route(backdropOf(turn.status.rounds.current), (route) => route.abort());
  await arcade.preload({ raw: { party: JSON.stringify(match) } });
  await arcade.open('party');
  await arcade.control('Go!').click();
  await expect(page.getByRole('heading', { name: 'That didn’t load' })).toBeVisible();
  expect(JSON.parse((await arcade.stored())['coin-drop-arcade:party'])).toEqual(match);
});

test('a replay that is sought fetches the round that it lands in', async ({ arcade, page }) => {
  const run = playedRun(show, SEED, {}, SKILLS.expert);
  const fetched = watchBackdrops(page);
  await arcade.preload({ runs: [run] });
  await arcade.open(`prime-time/watch/${run.id}`);
  await page.getByLabel('Position').fill('100');
  const { level } = await arcade.advance(100);
  const near = new Set([...dealt.slice(0, 4), ...dealt.slice(level - 1, level + 3)]);
  await expect.poll(fetched).toEqual([...near].toSorted());
  expect((await arcade.until((scene, last) => scene.level > last, level)).round).toBe(dealt[level]);
});

test('practice fetches its own round alone', async ({ arcade, page }) => {
  const fetched = watchBackdrops(page);
  await arcade.preload({ progress: { lessonsSkipped: ['prime-time'] } });
  await arcade.open('prime-time/practice/stop');
  await arcade.until(({ level }) => level === 2);
  expect(fetched()).toEqual(['stop']);
});

test(
  'a replay keeps none of the pictures of the rounds that it was sought through',
  { tag: '@long' },
  async ({ arcade, page }) => {
    const run = playedRun(show, SEED, {}, SKILLS.expert);
    await page.addInitScript(installCensus);
    await arcade.preload({ runs: [run] });
    await arcade.open(`prime-time/watch/${run.id}`);
    for (let second = 10; second <= 100; second += 10) {
      await page.getByLabel('Position').fill(String(second));
      await arcade.until(({ round }) => round);
      await arcade.advance(1000);
    }
    const { field } = await arcade.scene();
    const covers = await page.evaluate(
      (side) =>
        [...window.census.bitmaps].filter(
          ({ width, height }) => width === height && Math.abs(width - side) < 3,
        ).length,
      field.width,
    );
    expect(covers).toBe(1);
  },
);

test(
  'the round that the menu’s bot was playing does not stay in the still scenery',
  { tag: '@long' },
  async ({ arcade, page }) => {
    await page.setViewportSize({ width: 480, height: 300 });
    const fetched = watchBackdrops(page);
    await arcade.open('prime-time');
    await expect.poll(() => arcade.advance(100).then(() => fetched().length)).toBeGreaterThan(0);
    const pictures = new Set();
    for (let rest = 0; rest < 3; rest++) {
      await page.keyboard.press('a');
      // In steps, so that the rounds' pictures come.
      for (let step = 0; step < 21; step++) await arcade.advance(3000);
      pictures.add(await page.locator('canvas').evaluate((canvas) => canvas.toDataURL()));
    }
    expect(pictures.size).toBe(1);
  },
);
