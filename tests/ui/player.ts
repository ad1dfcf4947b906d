import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, vi } from 'vitest';
import { guardPresses } from '../../src/ui/navigation/guardPresses';
import { watchTextNodes } from '../support/translationWatch.js';
import { openArcade } from './openArcade';

export const TICK = 1000 / 60;
export const REWARDS = ['us', 'roman', 'clock'];
export const DUCKS = ['large', 'medium', 'small'];

const PATIENCE = { timeout: 20_000, interval: 5 };

// As in the browser, no test may throw in the page or do what translating it would break.
const reportError = vi.fn<() => unknown>();
Object.assign(globalThis, { reportError });
watchTextNodes();

export const dialog = () => document.querySelector('dialog[open]');
export const field = () => document.querySelector('.field-area');
export const main = () => document.querySelector('main');
export const eventually = (check) => waitFor(check, PATIENCE);

export const announcements = () => [...document.querySelectorAll('[role=log]')].at(-1);

export const readout = (label) =>
  screen.getByText(label, { selector: '.scoreboard dt, .scoreboard dt *' }).closest('div')
    .lastChild;

export const row = async (table, place = 1) =>
  (await screen.findByRole('table', { name: table }, PATIENCE)).rows[place];

/** The link or button with these words, in the dialog if one is open. */
export function control(words) {
  const matches = (text) => (words instanceof RegExp ? words.test(text) : text === words);
  const controls = [...(dialog() ?? document).querySelectorAll('a, button')];
  return controls.find((one) => matches((one.ariaLabel ?? one.textContent).trim())) ?? null;
}

/** Sets a property of one of the browser's objects until the test ends. */
export function pretend(object, name, value) {
  const own = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true });
  onTestFinished(() => (own ? Object.defineProperty(object, name, own) : delete object[name]));
}

/** Call before the arcade opens. */
export function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { index: 0, mapping: 'standard', connected: true, axes: [0, 0], buttons };
  pretend(navigator, 'getGamepads', () => [pad.connected ? pad : null]);
  function set(button, pressed) {
    buttons[button].pressed = pressed;
    window.clock.beforePress();
    act(() => void window.clock.frame(0));
  }
  const tap = (button) => [true, false].forEach((pressed) => set(button, pressed));
  return { set, tap, unplug: () => (pad.connected = false) };
}

/** Works the page as `ArcadePage` does in a browser: by its keys, pointers and inspector. */
class Player {
  constructor(arcade) {
    Object.assign(this, arcade);
  }

  get scene() {
    return this.controller.session?.inspect() ?? null;
  }

  get runs() {
    return [...this.storage.items]
      .filter(([key]) => key.includes(':run:'))
      .map(([, text]) => JSON.parse(text));
  }

  async started() {
    await eventually(() => document.querySelector('.stage canvas').isConnected);
    await act(() => this.tab.started());
    return this;
  }

  advance(milliseconds, frame = 100) {
    act(() => {
      for (let left = milliseconds; left > 1e-6; left -= frame)
        window.clock.frame(Math.min(frame, left));
    });
    return this.scene;
  }

  until(test, frame = 100) {
    act(() => {
      for (let frames = 0; !test(this.scene); frames++) {
        if (frames > 20_000) throw new Error(`Never came true: ${test}`);
        window.clock.frame(frame);
      }
    });
    return this.scene;
  }

  untilPhase(wanted) {
    return this.until(({ phase }) => phase === wanted);
  }

  /** The next thing of these kinds to stand in view and clear of others, unless play ends first. */
  next(...kinds) {
    const { width, height } = this.tab.state.run.cabinet.field;
    const clearIn = ({ things, field: box }) =>
      things.find(
        ({ id, kind, x, y, radius }) =>
          kinds.includes(kind) &&
          Math.min(x, box.width - x, (box.width * height) / width - y) > radius - 1 &&
          things.every(
            (other) =>
              other.id === id ||
              Math.hypot(other.x - x, other.y - y) > other.radius + 2 ||
              (other.role === 'hazard' && !/canadian|decoy/.test(kind)),
          ),
      );
    const scene = this.until((one) => one.phase !== 'playing' || clearIn(one));
    return scene.phase === 'playing' ? clearIn(scene) : undefined;
  }

  /** Sends a pointer event to a place on the field. */
  point(type, { x, y }, more = {}) {
    const { width, height } = this.tab.state.run.cabinet.field;
    const place = { clientX: x, clientY: (y * width) / height };
    fireEvent[type](field(), { pointerType: 'mouse', isPrimary: true, ...place, ...more });
  }

  take(kinds, most = Infinity) {
    for (let taken = 0; taken < most; taken++) {
      const thing = this.next(...kinds);
      if (!thing) break;
      for (const type of ['pointerMove', 'pointerDown', 'pointerUp']) this.point(type, thing);
      this.advance(TICK);
    }
    return this.scene;
  }

  /** Plays out the run untouched, and waits for its result. */
  async finish() {
    this.untilPhase('over');
    this.advance(3100);
    await eventually(() => control('More').isConnected);
  }

  /** Unfolds the rest of a result. */
  async more() {
    await this.press('More');
    await eventually(() => control('Watch').isConnected);
  }

  async loseWith(coins) {
    this.untilPhase('playing');
    this.take(['us'], coins);
    await this.finish();
  }

  /** Lets time pass until this choice is on offer, and returns its button. */
  async offer(words) {
    await eventually(() => {
      this.until(() => this.tab.live.offered.length > 0);
      if (control(words).ariaDisabled === 'true') throw new Error(`${words} is not open yet.`);
    });
    return control(words);
  }

  /** Clicks a link or a button, and waits for any screen that a link leads to. */
  async press(words) {
    await eventually(() => control(words).isConnected);
    const [target, { number }] = [control(words), this.tab.state.visit];
    await this.user.click(target);
    if (target.matches('a')) await this.arrival(number);
  }

  arrival(after) {
    return eventually(() => {
      if (this.tab.state.visit.number === after) throw new Error('No other screen has opened.');
    });
  }

  async go(route) {
    const { number } = this.tab.state.visit;
    location.hash = `#/${route}`;
    await this.arrival(number);
  }

  async reopen() {
    return new Player(await this.reload());
  }
}

export async function visit(route, options) {
  reportError.mockClear();
  onTestFinished(() => expect(reportError.mock.calls).toEqual([]));
  const arcade = await openArcade(route, options);
  const listening = new AbortController();
  guardPresses(arcade.gate, listening.signal);
  onTestFinished(() => listening.abort());
  return new Player(arcade);
}

/** Opens an address that starts a run, and waits for its first frame. */
export const begin = async (route, options) => (await visit(route, options)).started();
