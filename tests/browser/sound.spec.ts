import { bundle } from '../../scripts/bundle.js';
import { expect, test } from './fixtures';

test.describe('rendered offline', () => {
  // In one worker, which bundles the script once.
  test.describe.configure({ mode: 'default' });
  let script;
  test.beforeAll(async () => (script = await bundle('tests/browser/offlineAudio.ts', 'audio')));
  test.beforeEach(({ page }) => page.addScriptTag({ content: script }));

  const cues = (page, list, levels) =>
    page.evaluate(
      ([played, mix]) =>
        window.audio.render(
          (mixer) =>
            played.forEach((cue) => mixer.cue({ voice: 'bell', pan: 0, height: 0, ...cue })),
          mix,
        ),
      [list, levels],
    );

  test('the five lanes differ in pan, and heights in pitch', async ({ page }) => {
    const sides = [];
    for (const pan of [-1, -0.5, 0, 0.5, 1]) {
      const { left, right } = await cues(page, [{ pan }]);
      sides.push(Math.round((10 * right) / (left + right)));
    }
    expect(sides).toEqual([0, 3, 5, 7, 10]);
    const pitches = [];
    for (const height of [-1, 0, 1]) pitches.push((await cues(page, [{ height }])).pitch);
    expect(pitches).toEqual([330, 660, 1320]);
  });

  test('in mono both ears hear the same, and the side becomes a slide', async ({ page }) => {
    const [left, right] = [
      await cues(page, [{ pan: -1 }], { mono: true }),
      await cues(page, [{ pan: 1 }], { mono: true }),
    ];
    expect(left.left).toBe(left.right);
    expect(right.pitch).toBeGreaterThan(left.pitch + 40);
  });

  test('at most three cues sound at once', async ({ page }) => {
    const { left, right } = await cues(page, [{ pan: -1 }, { pan: 1 }, { pan: 1 }, { pan: 1 }]);
    expect(left).toBeLessThan(1e-4);
    expect(right).toBeGreaterThan(2.5 * (await cues(page, [{ pan: 1 }])).right);
  });

  test('each volume has its own bus, mute silences all, and a pile-up does not clip', async ({
    page,
  }) => {
    const peakOf = (parts, levels) =>
      page.evaluate(
        async ([playing, mix]) => {
          const { render, SOUNDS, TUNE } = window.audio;
          const play = {
            effects: (mixer) => mixer.play(SOUNDS.canadian),
            cues: (mixer) => mixer.cue({ voice: 'now', pan: 0, height: 0 }),
            music: (mixer) => mixer.setMusic({ tune: TUNE }),
          };
          return (await render((mixer) => playing.forEach((part) => play[part](mixer)), mix)).peak;
        },
        [parts, levels],
      );
    const buses = ['effects', 'cues', 'music'];
    for (const bus of buses) {
      expect(await peakOf([bus], { [`${bus}Volume`]: 0 })).toBeLessThan(1e-4);
      expect(
        await peakOf(buses, {
          effectsVolume: 0,
          cuesVolume: 0,
          musicVolume: 0,
          [`${bus}Volume`]: 50,
        }),
      ).toBeGreaterThan(0.02);
    }
    expect(await peakOf(buses, { muted: true })).toBeLessThan(1e-4);
    const pileUp = await peakOf(Array.from({ length: 12 }, () => buses).flat(), {
      effectsVolume: 100,
      musicVolume: 100,
    });
    expect(pileUp).toBeGreaterThan(0.7);
    expect(pileUp).toBeLessThan(1);
  });
});

test('sound starts at a gesture, at the saved volume, and comes back after an interruption', async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    window.gains = [];
    window.sources = 0;
    window.AudioContext = class extends AudioContext {
      createGain() {
        window.context = this;
        return window.gains[window.gains.push(super.createGain()) - 1];
      }
      createBufferSource() {
        window.sources++;
        return super.createBufferSource();
      }
    };
  });
  const state = () => page.evaluate(() => window.context?.state);
  const sources = () => page.evaluate(() => window.sources);
  await arcade.preload({ settings: { effectsVolume: 25, playsByEar: true } });
  await arcade.open('coin-drop/play/classic');
  await arcade.untilPhase('playing');
  expect(await state()).toBeUndefined();

  await page.keyboard.press('x');
  await expect.poll(state).toBe('running');
  expect(await page.evaluate(() => window.gains.map(({ gain }) => gain.value))).toContain(0.125);
  await page.evaluate(() => window.context.suspend());
  const whileSuspended = await sources();
  await arcade.advance(1000);
  expect(await sources()).toBe(whileSuspended);

  await page.keyboard.press('x');
  await expect.poll(state).toBe('running');
  await arcade.advance(2000);
  expect(await sources()).toBeGreaterThan(whileSuspended + 2);
});

test(
  'a context left silent by the background is restarted, until its clock moves',
  { tag: '@long' },
  async ({ arcade, page }) => {
    // As in Safari: it claims to be running, and its clock stands still.
    await page.addInitScript(() => {
      Object.assign(window, { calls: [], audioTime: 1, audioState: 'running' });
      const note = (call) => async () => void window.calls.push(call);
      Object.defineProperties(AudioContext.prototype, {
        state: { get: () => window.audioState },
        currentTime: { get: () => window.audioTime },
        suspend: { value: note('suspend') },
        resume: { value: note('resume') },
      });
    });
    const calls = () => page.evaluate(() => window.calls.splice(0));
    const callsAtAPress = () => page.keyboard.press('x').then(calls);
    await arcade.open();
    expect(await callsAtAPress()).toEqual([]);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    expect(await calls()).toEqual(['suspend', 'resume']);
    expect(await callsAtAPress()).toEqual(['suspend', 'resume']);
    await page.evaluate(() => window.audioTime++);
    expect(await callsAtAPress()).toEqual([]);
    await page.evaluate(() => (window.audioState = 'interrupted'));
    expect(await callsAtAPress()).toEqual(['suspend', 'resume']);
  },
);
