import { act, fireEvent, screen } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_KEYS } from '../../src/input/keyBindings';
import {
  announcements,
  begin,
  control,
  dialog,
  eventually,
  field,
  main,
  plugInPad,
  pretend,
  TICK,
  visit,
} from './player';

const PLAY = 'coin-drop/play/classic';
const HUNTER = 'duck-hunter/play/classic';

/** Fires one shot, asks for a reload, and gives the shots left before, during and after it. */
async function shotsAround(player, askToReload) {
  await player.user.keyboard(' ');
  player.next('large', 'medium');
  await player.user.keyboard(' ');
  const before = player.advance(TICK);
  await askToReload();
  const [during, after] = [player.advance(TICK), player.advance(800)];
  expect(after.phase).toBe('playing');
  expect(field()).toHaveFocus();
  return [before.shots, during.shots, after.shots];
}

test.each([
  ['R', (player) => player.user.keyboard('r')],
  ['a gamepad’s X', (_, pad) => pad.tap(2)],
])('Carnival reloads early by %s', async (_, ask) => {
  const pad = plugInPad();
  const player = await begin('duck-hunter/play/carnival');
  expect(await shotsAround(player, () => ask(player, pad))).toEqual([5, 0, 6]);
});

test('in Carnival, an R that the player has bound keeps its job, and Backspace reloads', async () => {
  const player = await begin('duck-hunter/play/carnival');
  const keys = { ...DEFAULT_KEYS, status: { code: 'KeyR', label: 'R' } };
  player.tab.state.changeSettings({ keys });
  const shots = await shotsAround(player, async () => {
    await player.user.keyboard('r');
    expect(player.advance(TICK).shots).toBe(5);
    expect(control(/^Reload/)).toHaveTextContent('Backspace');
    await player.user.keyboard('{Backspace}');
  });
  expect(shots).toEqual([5, 0, 6]);
});

test('1 to 5 grab directly, the hint follows the device, and I speaks the status', async () => {
  const player = await begin(PLAY);
  const hint = () => document.querySelector('.hint');
  expect(hint()).toHaveTextContent(/^Click a coin to grab it\.$/);
  const { width } = player.untilPhase('playing').field;
  await player.user.keyboard(`[Digit${Math.ceil((player.next('us').x / width) * 5)}]`);
  expect(player.advance(TICK).score).toBe(10);
  expect(hint()).toHaveTextContent('Arrow keys pick a lane');
  await player.user.keyboard('i');
  expect(announcements()).toHaveTextContent(
    /This level \$10\. Goal \$100\. Coins left \d+\. Level 1 of 3\./,
  );
});

test('a remapped key works in play', async () => {
  const player = await begin('coin-collector/play/easy');
  const keys = { ...DEFAULT_KEYS, left: { code: 'KeyJ', label: 'J' } };
  player.tab.state.changeSettings({ keys });
  const { x } = player.untilPhase('playing').player;
  await player.user.keyboard('{j>}');
  expect(player.advance(100).player.x).toBeLessThan(x);
});

test('Start pauses and resumes, and losing the pad in use pauses', async () => {
  const pad = plugInPad();
  const player = await begin(PLAY);
  pad.tap(9);
  expect(dialog()).toHaveTextContent('Paused');
  pad.tap(9);
  player.untilPhase('playing');
  pad.unplug();
  expect(player.advance(TICK).phase).toBe('paused');
});

test('a pen has a finger’s reach', async () => {
  const player = await begin(PLAY);
  const { width } = player.untilPhase('playing').field;
  const { x, y } = player.next('roman');
  const beside = x + width * (x > width / 2 ? -0.06 : 0.06);
  player.point('pointerDown', { x: beside, y }, { pointerType: 'pen' });
  expect(player.advance(TICK).score).toBe(50);
});

test('a button held for 250 ms grabbed its coin on the way down', async () => {
  const player = await begin(PLAY);
  player.untilPhase('playing');
  const coin = player.next('us');
  player.point('pointerDown', coin);
  expect(player.advance(TICK).score).toBe(10);
  player.advance(250);
  player.point('pointerUp', coin);
  expect(player.advance(TICK).score).toBe(10);
});

test('play keeps arrows and Space, but leaves chords and other keys alone', async () => {
  const player = await begin(PLAY);
  player.untilPhase('playing');
  const kept = [
    { key: 'ArrowDown', code: 'ArrowDown' },
    { key: ' ', code: 'Space' },
    { key: 'ArrowDown', code: 'ArrowDown', ctrlKey: true },
    { key: 'p', code: 'KeyP', altKey: true },
    { key: '1', code: 'Digit1', metaKey: true },
    { key: 'x', code: 'KeyX' },
  ].map((key) => !fireEvent.keyDown(field(), key));
  expect(kept).toEqual([true, true, false, false, false, false]);
  expect(player.scene.phase).toBe('playing');
});

test('an arrow still held at the end leaves the result’s focus alone', async () => {
  const player = await begin('coin-collector/play/easy');
  const down = (repeat) =>
    fireEvent.keyDown(document.activeElement, { key: 'ArrowDown', code: 'ArrowDown', repeat });
  down(false);
  await player.finish();
  down(true);
  expect(control('Restart')).toHaveFocus();
  down(false);
  expect(control(/^Mission/)).toHaveFocus();
  down(true);
  expect(control('Exit')).toHaveFocus();
});

test('the A that presses Resume does not start the round', async () => {
  const pad = plugInPad();
  const player = await begin(HUNTER);
  pad.tap(9);
  expect(control('Resume')).toHaveFocus();
  pad.set(0, true);
  await eventually(() => expect(field()).toHaveFocus());
  expect(player.advance(TICK).phase).toBe('waiting');
});

test('Q and P do nothing in the pause’s Settings', async () => {
  const player = await begin(HUNTER);
  await player.user.keyboard('{Escape}');
  await player.press('Settings');
  (await eventually(() => screen.getByLabelText(/^Mono/))).focus();
  await player.user.keyboard('qp');
  expect(player.advance(TICK)?.phase).toBe('paused');
});

test('the Enter that ends a composition, as Safari sends it, stays in the name', async () => {
  const player = await begin(PLAY);
  await player.loseWith(1);
  await player.more();
  const name = screen.getByLabelText('Name');
  name.focus();
  fireEvent.keyDown(name, { key: 'Enter', keyCode: 229 });
  expect(name).toHaveFocus();
});

test('on a touch screen, typing a name does not make the keyboard the device in use', async () => {
  const player = await begin(PLAY);
  await player.loseWith(1);
  await player.more();
  await player.user.pointer({ keys: '[TouchA]', target: screen.getByLabelText('Name') });
  await player.user.keyboard('Al{Enter}');
  expect(document.documentElement).toHaveAttribute('data-device', 'touch');
  await player.user.tab();
  expect(document.documentElement).toHaveAttribute('data-device', 'keyboard');
});

test('a key is remapped after a click that, as in Safari, gave no focus', async () => {
  const { user } = await visit('settings');
  await user.click(await eventually(() => screen.getByText('Keys')));
  fireEvent.click(control(/^Pause ?P$/));
  await user.keyboard('k');
  expect(control(/^Pause ?K$/)).toBeVisible();
});

test('a gamepad is polled only while it is connected, from its first press', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 13 }));
  const pads = [];
  const getGamepads = vi.fn<() => unknown>(() => pads);
  pretend(navigator, 'getGamepads', getGamepads);
  function pollsAfter(type) {
    fireEvent(window, new Event(type));
    getGamepads.mockClear();
    vi.advanceTimersByTime(150);
    return getGamepads.mock.calls.length;
  }
  await visit();
  expect(control('New Game')).toHaveFocus();
  pads.push({ index: 0, mapping: 'standard', connected: true, axes: [0, 0], buttons });
  expect(pollsAfter('gamepadconnected')).toBeGreaterThan(0);
  expect(control('New Game')).not.toHaveFocus();
  pads.pop();
  expect(pollsAfter('gamepaddisconnected')).toBe(0);
});

test('a long hold on a menu turns One switch on and off, says so, and presses nothing', async () => {
  await visit();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const space = { key: ' ', code: 'Space' };
  const onRules = vi.fn<() => unknown>();
  control('Rules').addEventListener('click', onRules);
  for (const message of ['One-switch play is on.', 'One-switch play is off.']) {
    control('Rules').focus();
    for (const repeat of [false, true, true])
      fireEvent.keyDown(document.activeElement, { ...space, repeat });
    act(() => void vi.advanceTimersByTime(2600));
    fireEvent.keyUp(document.activeElement, space);
    expect(main()).toHaveTextContent(message);
  }
  expect(onRules).not.toHaveBeenCalled();
});

test('in wait-for-me, arrows, WASD and the D-pad follow the compass, and a remapped key steps', async () => {
  const pad = plugInPad();
  const player = await visit('credits');
  const keys = { ...DEFAULT_KEYS, press: { code: 'KeyJ', label: 'J' } };
  player.tab.state.changeSettings({ waitForMe: true, keys });
  await player.go('coin-collector/play/easy');
  await (await player.started()).offer(/^Up/);
  const ways = ['Right', 'Down', 'Left', 'Up'];
  const pushes = [
    (index) => player.user.keyboard(`{Arrow${ways[index]}}`),
    (index) => player.user.keyboard('dsaw'[index]),
    (index) => [15, 13, 14, 12].forEach((button, at) => pad.set(button, at === index)),
  ];
  for (const push of pushes)
    for (const [index, way] of ways.entries()) {
      await push(index);
      await eventually(() => expect(control(new RegExp(`^${way}`))).toHaveFocus());
    }
  const { y } = player.scene.player;
  await player.user.keyboard('j');
  expect(player.advance(300).player.y).toBeLessThan(y);
});

test('only Play by ear, unmuted, overrides the silent switch', async () => {
  const session = { type: 'auto' };
  pretend(navigator, 'audioSession', session);
  const first = await visit('settings');
  const byEar = await eventually(() => screen.getByLabelText(/^Play by ear/));
  await first.user.keyboard('x');
  expect(session.type).toBe('auto');
  await first.user.click(byEar);
  expect(session.type).toBe('playback');
  session.type = 'auto';
  const player = await first.reopen();
  expect(session.type).toBe('playback');
  await player.go('');
  await player.press('Mute');
  expect(session.type).toBe('auto');
});
