import { expect } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { installHandClock } from './handClock.js';

export const TICK = 1000 / 60;
export const PREFIX = 'coin-drop-arcade:';

/** The built arcade in a real page, seen through the inspector and worked by real input. */
export class ArcadePage {
  /** It plays as on a phone. */
  isByTouch = false;

  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  static async on(page, url) {
    await page.addInitScript(installHandClock);
    return new ArcadePage(page, url);
  }

  /** Puts records in storage before the page loads, unless their keys are taken. */
  async preload({ settings, progress, runs = [], raw = {} }) {
    const records = {
      ...(settings && { settings: JSON.stringify({ ...DEFAULT_SETTINGS, ...settings }) }),
      ...(progress && { progress: JSON.stringify({ version: 1, ...progress }) }),
      ...Object.fromEntries(runs.map((run) => [`run:${run.id}`, JSON.stringify(run)])),
      ...raw,
    };
    await this.page.addInitScript(
      ([prefix, entries]) => {
        if (!location.protocol.startsWith('http') || sessionStorage.getItem('preloaded')) return;
        sessionStorage.setItem('preloaded', 'yes');
        for (const [key, text] of entries) localStorage.setItem(prefix + key, text);
      },
      [PREFIX, Object.entries(records)],
    );
  }

  async open(route = '', seed = 7) {
    await this.page.goto(`${this.url}?inspect&seed=${seed}#/${route}`);
    await this.page.locator('main:not([data-early])').waitFor();
    if (/\/(play|daily|watch|race|practice\/\w+)\b/.test(route)) await this.started();
  }

  /** Waits for a run to load, and draws its first frame. */
  async started() {
    await this.page.waitForFunction(
      () => {
        if (!window.arcade.scene()) return false;
        window.clock.frame(0);
        return !document.querySelector('.loading');
      },
      null,
      { polling: 20 },
    );
    await this.advance(0);
  }

  scene() {
    return this.page.evaluate(() => window.arcade.scene());
  }

  /** Lets time pass in frames of the given length, and returns the scene. */
  advance(milliseconds, frame = 100) {
    return this.page.evaluate(
      async ([total, step]) => {
        let left = total;
        do {
          if (window.arcade.scene()?.isLoading) await window.clock.whenLoaded();
          window.clock.frame(Math.min(step, left));
        } while ((left -= step) > 1e-6);
        return window.arcade.scene();
      },
      [milliseconds, frame],
    );
  }

  /** Lets time pass until `test(scene, argument)` holds. The test runs in the page. */
  async until(test, argument = null, frame = 100) {
    const scene = await this.page.evaluate(`(async () => {
      const test = ${String(test)};
      for (let frames = 0; frames < 20000; frames++) {
        const scene = window.arcade.scene();
        if (test(scene, ${JSON.stringify(argument)})) return scene;
        if (scene?.isLoading) await window.clock.whenLoaded();
        window.clock.frame(${frame});
      }
      return null;
    })()`);
    expect(scene, `never came true: ${String(test)}`).not.toBeNull();
    return scene;
  }

  untilPhase(phase) {
    return this.until((scene, wanted) => scene.phase === wanted, phase);
  }

  /** The next thing of these kinds to stand wholly in view and clear of others, or nothing if play ends first. */
  async next(...kinds) {
    const isClear = ({ x, y, radius, kind, id }, { field, things }, wanted) =>
      wanted.includes(kind) &&
      x > field.x + radius - 1 &&
      x < field.x + field.width - radius + 1 &&
      y < field.y + field.height - radius &&
      things.every(
        (other) =>
          other.id === id ||
          Math.hypot(other.x - x, other.y - y) > other.radius + 2 ||
          (!/canadian|decoy/.test(kind) && /canadian|decoy/.test(other.kind)),
      );
    const scene = await this.until(
      `(scene, wanted) => scene.phase !== 'playing' || scene.things.some((thing) => (${isClear})(thing, scene, wanted))`,
      kinds,
    );
    return scene.phase === 'playing'
      ? scene.things.find((thing) => isClear(thing, scene, kinds))
      : undefined;
  }

  /** Clicks or taps such things as they come, up to `most`, and returns the scene. */
  async take(kinds, { most = Infinity, touch = this.isByTouch } = {}) {
    for (let taken = 0; taken < most; taken++) {
      const thing = await this.next(...kinds);
      if (!thing) break;
      await (touch
        ? this.page.touchscreen.tap(thing.x, thing.y)
        : this.page.mouse.click(thing.x, thing.y));
      await this.advance(TICK);
    }
    return this.scene();
  }

  press(name) {
    return this.isByTouch ? this.control(name).tap() : this.control(name).click();
  }

  /** Starts a run that waits for a press. */
  async pressToStart() {
    await (this.isByTouch ? this.field.tap() : this.page.keyboard.press('Space'));
  }

  /** Lets time pass until choices are on offer, and returns their words; or nothing, at the end. */
  nextOffer() {
    return this.page.evaluate(async () => {
      const { port1, port2 } = new MessageChannel();
      port1.start();
      while (window.arcade.scene().phase !== 'over') {
        const offer = document.querySelector(
          '.choices:has([aria-disabled=false]), .shop:has(button)',
        );
        if (offer) return [...offer.children].map((part) => part.textContent).join('\n');
        window.clock.frame(100);
        // Gives React its turn to render.
        port2.postMessage(0, []);
        await new Promise((resolve) => port1.addEventListener('message', resolve, { once: true }));
      }
      return null;
    });
  }

  /** Plays out the run untouched, and waits for its result. */
  async finish() {
    await this.untilPhase('over');
    await this.advance(600);
    // A grand ending's show comes first.
    if (!(await this.page.locator('.stage[data-covered]').count())) await this.advance(2500);
    await this.page.locator('.result').waitFor();
  }

  /** Unfolds the rest of a result. */
  async more() {
    await this.press('More');
    await this.control('Watch').waitFor();
  }

  /** From now on, presses come this many milliseconds apart. */
  hurry(milliseconds) {
    return this.page.evaluate((rest) => (window.clock.rest = rest), milliseconds);
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get field() {
    return this.page.getByRole('application');
  }

  /** A link or a button. */
  control(name) {
    const scope = this.page.locator(
      'dialog:last-of-type :is(a, button), body:not(:has(dialog)) :is(a, button)',
    );
    return this.page
      .getByRole('link', { name, exact: true })
      .or(this.page.getByRole('button', { name, exact: true }))
      .and(scope);
  }

  readout(label) {
    return this.page
      .locator('.scoreboard dl > div', { has: this.page.getByText(label, { exact: true }) })
      .locator('dd');
  }

  /** Changes the language under the open screen, as another tab's Settings would. */
  async speak(language) {
    await this.page.evaluate(
      ([key, defaults, changes]) => {
        localStorage.setItem(
          key,
          JSON.stringify({ ...defaults, ...JSON.parse(localStorage.getItem(key)), ...changes }),
        );
        dispatchEvent(new StorageEvent('storage', { key }));
      },
      [`${PREFIX}settings`, DEFAULT_SETTINGS, { language }],
    );
    await expect(this.page.locator('html')).toHaveAttribute('lang', language);
  }

  /** Everything in localStorage. */
  stored() {
    return this.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  }

  async storedRuns() {
    const entries = Object.entries(await this.stored());
    return entries
      .filter(([key]) => key.startsWith(`${PREFIX}run:`))
      .map(([, text]) => JSON.parse(text));
  }

  /** Brings transitions to their end, so that colours and boxes are final. */
  settle() {
    return this.page.evaluate(async () => {
      for (const animation of document.getAnimations())
        if (animation.timeline === document.timeline) animation.finish();
      await Promise.allSettled([...document.images].map((image) => image.decode()));
    });
  }
}
