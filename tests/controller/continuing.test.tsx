import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import * as packing from '../../src/core/moves';
import { dayOf } from '../../src/scores/daily';
import { PREFIX } from '../../src/storage/safeStorage';
import { everyVersion, gameOf } from '../support/games';
import { blockedStorage, MemoryStorage } from '../support/memoryStorage';
import { playedRun } from '../support/runs';
import { NOW, Tab } from '../support/tab';

const TICK = 1000 / 60;
const JACKPOT = 'coin-drop/play/jackpot';
const inLevel =
  (number) =>
  ({ level, phase, score }) =>
    level === number && phase === 'playing' && score > 0;
const reopen = (tab, address = tab.close(), more = {}) =>
  new Tab(address, { storage: tab.storage, ...more }).started();
const valueOf = ({ live: { simulation, playthrough } }) =>
  JSON.stringify([simulation.state, playthrough.recording]);

async function begin(game, seed, settings = {}) {
  const tab = new Tab();
  tab.state.changeSettings(settings);
  tab.state.addProgress({ lessonsSkipped: [game.cabinet.id] });
  tab.controller.start({ kind: 'solo', cabinet: game.cabinet, setup: game.setupFor(seed) });
  return tab.started();
}

describe.each(everyVersion)('$name, stopped at random ticks and continued,', (game) => {
  const END = 2400;
  const cases = fc.tuple(
    fc.nat(),
    fc.uniqueArray(fc.integer({ min: 1, max: END }), { minLength: 3, maxLength: 3 }),
  );

  /** `playTo` plays a tab up to a tick. It returns the state and the recording at the end. */
  async function playWith(stops, seed, playTo, settings) {
    let tab = await begin(game, seed, settings);
    for (const stop of stops.toSorted((one, other) => one - other)) {
      playTo(tab, stop);
      if (tab.live.phase === 'over') break;
      const address = tab.close();
      const { tick } = tab.live.simulation;
      if (tab.live.phase === 'over') return valueOf(tab);
      tab = await reopen(tab, address);
      expect([tab.live.phase, tab.live.simulation.tick]).toEqual(['paused', tick]);
    }
    playTo(tab, END + 60);
    tab.crash();
    return valueOf(tab);
  }

  test('ends in the state and the recording of one never stopped', async () => {
    await fc.assert(
      fc.asyncProperty(cases, async ([seed, stops]) => {
        const { simulation, recording } = autoplay(game, seed, SKILLS.regular, {
          mostTicks: END + 60,
        });
        const playTo = (tab, stop) => tab.follow(recording, ({ tick }) => tick >= stop, TICK);
        expect(await playWith(stops, seed, playTo)).toBe(
          JSON.stringify([simulation.state, recording]),
        );
      }),
      { seed: 1, numRuns: 2 },
    );
  });

  test('does so in wait-for-me too', async () => {
    function playTo({ live }, stop) {
      live.resume();
      // It stops at a question, or with a choice that is still being carried out.
      const isShort = () =>
        live.simulation.tick < stop || (stop > END && live.offered.length === 0);
      while (live.phase !== 'over' && isShort()) {
        live.choose(
          Math.max(
            0,
            live.offered.findIndex(({ isAdvised }) => isAdvised),
          ),
        );
        window.clock.frame(stop > END && live.simulation.tick > END ? TICK : 50);
      }
    }
    await fc.assert(
      fc.asyncProperty(cases, async ([seed, stops]) => {
        const [stopped, whole] = [
          await playWith(stops, seed, playTo, { waitForMe: true }),
          await playWith([], seed, playTo, { waitForMe: true }),
        ];
        expect(stopped).toBe(whole);
      }),
      { seed: 1, numRuns: 1 },
    );
  });
});

test('a race comes back with its ghost, and a slowed run stays assisted', async () => {
  const best = playedRun(gameOf('coin-drop', 'classic'), 5, {}, SKILLS.expert);
  const first = await new Tab(`coin-drop/race/${best.id}`, { runs: [best] }).started();
  first.state.changeSettings({ speed: 80 });
  await first.play(inLevel(2), SKILLS.expert);
  first.state.changeSettings({ speed: 100 });
  const { rivalScore } = first.state.report;
  const second = await reopen(first);
  expect(rivalScore).toBeGreaterThan(0);
  expect(second.state.report).toMatchObject({ phase: 'paused', rivalScore, wasAssisted: true });
});

test('a daily belongs to the day on which it began', async () => {
  const first = await new Tab('coin-drop/daily').started();
  await first.play(inLevel(1));
  const later = await reopen(first, first.close(), { now: () => NOW + 3 * 86_400_000 });
  await later.play();
  expect(later.state.days).toEqual({ 'coin-drop': [[dayOf(NOW), dayOf(NOW)]] });
});

describe('a run that was never begun', () => {
  test('leaves no record', async () => {
    const tab = await new Tab('duck-hunter/daily').started();
    tab.close();
    expect(new Tab('', { storage: tab.storage }).state.suspended).toEqual([]);
  });

  test('starts anew from its entry in the history, on the new day', async () => {
    const tab = await new Tab('duck-hunter/daily').started();
    const entry = history.state;
    tab.close();
    const later = new Tab('', { storage: tab.storage, now: () => NOW + 3 * 86_400_000 });
    history.replaceState(entry, '', '#/duck-hunter/daily');
    window.dispatchEvent(new HashChangeEvent('hashchange'));
    expect(later.state.run).toMatchObject({ kind: 'daily', day: dayOf(NOW) + 3 });
  });
});

test('a daily with moves but no points is asked about, and after midnight gives way to the new day’s', async () => {
  let now = NOW;
  const first = await new Tab('duck-hunter/daily').started();
  first.live.begin();
  first.live.schemes.pointerDown({ x: 1, y: 1, isTouch: false }, true);
  first.wait(0.2);
  first.close();
  const next = await reopen(first, 'duck-hunter/daily', { now: () => now });
  expect(next.state).toMatchObject({ wanted: { kind: 'daily' }, report: { status: { total: 0 } } });
  now += 86_400_000;
  next.state.checkDate();
  next.controller.restart();
  expect(next.state.run.day).toBe(dayOf(NOW) + 1);
});

test('with storage nearly full, a finished score takes the room of its run to continue', async () => {
  const storage = new MemoryStorage();
  const tab = await new Tab('duck-hunter/play/classic', { storage }).started();
  await tab.play(({ figures }) => figures.secondsLeft === 1, SKILLS.expert);
  storage.quota = storage.used + 250;
  const { result } = await tab.play(undefined, SKILLS.expert);
  expect(new Tab('', { storage }).state.runs).toMatchObject([{ result }]);
});

describe('a crash', () => {
  test('loses two seconds at most', async () => {
    const first = await new Tab('duck-hunter/play/classic').started();
    await first.play(({ figures }) => figures.secondsLeft === 47);
    const { tick } = first.live.simulation;
    expect(tick - (await reopen(first, first.crash())).live.simulation.tick).toBeLessThanOrEqual(
      126,
    );
  });

  test.each([
    ['a lost life', 'coin-collector/play/night', ({ figures }) => figures.lives === 2],
    ['a miss', 'duck-hunter/play/classic', ({ figures }) => figures.misses === 1],
  ])('does not undo %s', async (_, route, hasHappened) => {
    const first = await new Tab(route).started();
    await first.play(hasHappened, SKILLS.novice);
    expect(hasHappened((await reopen(first, first.crash())).live.simulation.status)).toBe(true);
  });

  test('does not undo a leaf', async () => {
    const first = await new Tab('coin-drop/play/classic').started();
    await first.play(inLevel(1));
    const { simulation, schemes } = first.live;
    const leaf = () =>
      simulation.scene.things.find(({ kind, y }) => kind === 'canadian' && y > 100);
    while (!leaf()) first.wait(0.1);
    schemes.pointerDown({ ...leaf(), isTouch: false }, true);
    first.wait(0.1);
    expect((await reopen(first, first.crash())).state.report.status.score).toBe(0);
  });

  test('does not undo a choice', async () => {
    const first = await new Tab(JACKPOT).started();
    await first.play(({ phase }) => phase === 'between');
    while (!first.live.choose(0)) first.wait(0.1);
    first.wait(0.1);
    const { moves } = (await reopen(first, first.crash())).live.playthrough.recording;
    expect(moves.at(-1)).toMatchObject({ type: 'answer', answer: 1 });
  });
});

describe('a run in the second wave of Jackpot', () => {
  async function inSecondWave(options) {
    const tab = await new Tab(JACKPOT, options).started();
    const status = await tab.play(inLevel(2), SKILLS.expert);
    return { tab, status, half: { result: { score: status.result.score, outcome: 'unfinished' } } };
  }

  test('is asked about before another of its mode starts, which settles it on half the pot', async () => {
    const { tab, half } = await inSecondWave();
    const { id } = tab.state.run;
    tab.close();
    const next = await reopen(tab, JACKPOT);
    expect(next.state).toMatchObject({
      run: { id },
      wanted: { kind: 'solo' },
      report: { phase: 'paused' },
    });
    next.controller.restart();
    (await next.started()).wait(0.1);
    expect(next.state).toMatchObject({
      wanted: null,
      runs: [{ id, ...half }],
      suspended: [{ id: next.state.run.id }],
    });
  });

  test.each([
    ['as it was left', () => undefined],
    [
      'as another tab has since played it',
      async (tab, address) => {
        const other = await reopen(tab, address);
        await other.play(inLevel(3), SKILLS.expert);
        other.close();
        return other;
      },
    ],
  ])('comes back from the menu %s', async (_, meanwhile) => {
    const { tab } = await inSecondWave();
    const runAddress = tab.close();
    const menu = new Tab('coin-drop', { storage: tab.storage });
    await new Promise((resolve) => setTimeout(resolve));
    const last = (await meanwhile(menu, runAddress)) ?? tab;
    menu.router.leaveTo(runAddress);
    expect(valueOf(await menu.started())).toBe(valueOf(last));
  });

  test('has its moves unpacked once on the way back through the menu', async () => {
    const { tab } = await inSecondWave();
    const runAddress = tab.close();
    const unpack = vi.spyOn(packing, 'unpackMoves');
    onTestFinished(() => unpack.mockRestore());
    const menu = new Tab('coin-drop', { storage: tab.storage });
    await new Promise((resolve) => setTimeout(resolve));
    menu.router.leaveTo(runAddress);
    await menu.started();
    expect(unpack).toHaveBeenCalledOnce();
  });

  test('is read once at a checkpoint, which the store then shows', async () => {
    const { tab } = await inSecondWave();
    const read = vi.spyOn(tab.storage, 'getItem');
    tab.controller.session.pause();
    expect(read.mock.calls).toEqual([[`${PREFIX}suspended:${tab.state.run.id}`]]);
    expect(tab.state.suspended).toMatchObject([{ replay: { ticks: tab.live.simulation.tick } }]);
  });

  test('is not in the way of another mode', async () => {
    const { tab } = await inSecondWave();
    tab.close();
    expect((await reopen(tab, 'coin-drop/play/classic')).state).toMatchObject({
      wanted: null,
      run: { setup: { mode: 'classic' } },
    });
  });

  test('is taken over by a second tab, and the first says so and writes nothing', async () => {
    const { tab } = await inSecondWave();
    tab.controller.session.pause();
    const second = await reopen(tab, tab.address);
    const stored = new Map(tab.storage.items);
    // The first may not have heard, if the browser kept it asleep.
    tab.controller.session.resume();
    await vi.waitFor(() => expect(tab.state.obstacle).toEqual({ id: 'takenOver' }));
    expect(tab.storage.items).toEqual(stored);
    tab.controller.openAddress();
    await tab.started();
    second.hearOthers();
    expect([tab.live.phase, second.state.obstacle]).toEqual(['paused', { id: 'takenOver' }]);
    expect(tab.state.wanted).toBeNull();
  });

  test('is taken over before the second tab has loaded, which then undoes nothing done meanwhile', async () => {
    const { tab } = await inSecondWave();
    const { address, storage } = tab;
    const loading = new Tab(address, { storage });
    tab.hearOthers();
    expect(tab.state.obstacle).toEqual({ id: 'takenOver' });
    tab.state.clearRuns();
    await vi.waitFor(() => expect(loading.state.obstacle).toEqual({ id: 'endedElsewhere' }));
    expect(new Tab('', { storage }).state).toMatchObject({ runs: [], suspended: [] });
  });

  test.each([
    ['damaged', (text) => text.slice(0, 80)],
    ['damaged', (text) => text.replace(/"moves":"[^"]*/, '"moves":"____')],
    ['newer', (text) => text.replace('"version":1', '"version":99')],
  ])('with a %s record says so, keeps its score, and blocks no new run (%#)', async (id, spoil) => {
    const { tab, half } = await inSecondWave();
    const key = `${PREFIX}suspended:${tab.state.run.id}`;
    const address = tab.close();
    const text = spoil(tab.storage.getItem(key));
    tab.storage.setItem(key, text);
    expect(new Tab(address, { storage: tab.storage }).state).toMatchObject({
      obstacle: { id },
      runs: [half],
      readErrors: [id],
    });
    expect((await reopen(tab, JACKPOT)).state.wanted).toBeNull();
    expect(tab.storage.getItem(key)).toBe(text);
  });

  test('with storage blocked lasts for the visit, and says so', async () => {
    const { tab, status } = await inSecondWave({ openStorage: blockedStorage });
    const address = tab.address;
    expect(tab.state.notKept).toBe('blocked');
    tab.controller.leave();
    tab.router.leaveTo(address);
    expect((await tab.started()).state.report.status).toEqual(status);
  });

  test('with storage full leaves no earlier moment to play again', async () => {
    const storage = new MemoryStorage();
    const { tab } = await inSecondWave({ storage });
    storage.quota = storage.used;
    await tab.play(inLevel(3), SKILLS.expert);
    expect(tab.state.notKept).toBe('full');
    expect(new Tab('', { storage }).state.suspended).toEqual([]);
  });
});

test.each([
  ['classic', 0],
  ['carnival', 1],
])('Q in the Hunter’s %s leaves %i runs to continue', async (mode, count) => {
  const tab = await new Tab(`duck-hunter/play/${mode}`).started();
  await tab.play(({ total }) => total > 0);
  tab.controller.quit();
  expect([tab.state.suspended.length, tab.state.runs]).toEqual([count, []]);
});

test('a level out of reach is kept on leaving, and played out on giving up', async () => {
  const tab = await new Tab('coin-drop/play/classic').started();
  await tab.play(inLevel(1));
  while (!tab.live.simulation.status.stakes?.lostCause) tab.wait(0.1);
  const { total } = tab.live.simulation.status;
  const next = await reopen(tab);
  next.controller.giveUp();
  expect(next.state).toMatchObject({
    suspended: [],
    runs: [{ result: { score: total, outcome: 'lost' } }],
  });
});
