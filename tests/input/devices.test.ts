import { afterEach, describe, expect, test, vi } from 'vitest';
import { PadReader } from '../../src/input/devices/gamepad';
import { actionOf, DEFAULT_KEYS } from '../../src/input/keyBindings';
import { conflictOf } from '../../src/input/keyConflicts';
import { t } from '../../src/text/translate';

describe('keys', () => {
  test.each([
    ['QWERTY', 'KeyA', 'a', 'left', undefined],
    ['QWERTY', 'KeyQ', 'q', undefined, 'quit'],
    ['AZERTY', 'KeyA', 'q', 'left', 'quit'],
    ['AZERTY', 'KeyW', 'z', 'up', undefined],
    ['AZERTY', 'KeyQ', 'a', undefined, undefined],
    ['Dvorak', 'KeyX', 'q', undefined, 'quit'],
    ['Dvorak', 'KeyR', 'P', 'pause', 'pause'],
    ['Russian', 'KeyQ', 'й', undefined, 'quit'],
    ['any layout', 'ArrowUp', 'ArrowUp', 'up', 'up'],
    ['the number pad', 'Numpad4', 'ArrowLeft', 'left', 'left'],
    ['the number pad', 'Numpad8', '8', 'up', 'up'],
  ])(
    'on %s, %s (%s) does one thing whether or not Q quits',
    (_, code, key, whenSteering, whenAiming) => {
      expect(actionOf({ code, key }, { keys: DEFAULT_KEYS, quitsByKey: false })).toBe(whenSteering);
      expect(actionOf({ code, key }, { keys: DEFAULT_KEYS, quitsByKey: true })).toBe(whenAiming);
    },
  );

  test.each([
    ['KeyP', 'P', 'press', 'P is already the key for “Pause”.'],
    ['KeyW', 'W', 'pause', 'W is already the key for “Up”.'],
    ['Digit3', '3', 'press', '3 grabs in lane 3.'],
    ['Enter', 'Enter', 'left', 'Enter is needed for the menus.'],
    ['KeyW', 'W', 'up', undefined],
    ['KeyJ', 'J', 'left', undefined],
  ])('giving %s (%s) to %s: %s', (code, label, action, conflict) => {
    const found = conflictOf({ code, label }, action, DEFAULT_KEYS);
    expect(found && t(found)).toBe(conflict);
  });
});

describe('gamepads', () => {
  afterEach(() => vi.unstubAllGlobals());

  const pad = (index, down = [], axes = [0, 0], mapping = 'standard') => ({
    index,
    mapping,
    connected: true,
    axes,
    buttons: Array.from({ length: 48 }, (_, button) => ({ pressed: down.includes(button) })),
  });

  function heardFrom(...polls) {
    const heard = [];
    const reader = new PadReader({
      onPush: (x, y) => heard.push([x, y]),
      onPress: () => heard.push('press'),
      onLost: () => heard.push('lost'),
    });
    for (const pads of polls) {
      if (pads === 'reset') {
        reader.reset();
        continue;
      }
      vi.stubGlobal('navigator', { getGamepads: typeof pads === 'function' ? pads : () => pads });
      reader.poll();
    }
    return heard;
  }

  test('a press counts once, and one that is held from before not at all', () => {
    expect(heardFrom([pad(0, [0])], [pad(0)], [pad(0, [0])], [pad(0, [0])])).toEqual(['press']);
  });

  test('the stick and the D-pad push, but a resting stick’s drift does not', () => {
    expect(heardFrom([pad(0, [], [0.1, 0.1])], [pad(0, [], [0.9, 0])], [pad(0, [12])])).toEqual([
      [0.9, 0],
      [0, -1],
    ]);
  });

  test('holes in the list, a pad with no axes, and an API that throws are all harmless', () => {
    const throws = () => JSON.parse('');
    expect(heardFrom(throws, [null, { ...pad(1), axes: [] }], [null, pad(1, [0])])).toEqual([
      'press',
    ]);
  });

  test('an axis that rests at one end is not a held direction', () => {
    const throttle = pad(0, [], [0, -1], '');
    expect(heardFrom([throttle], [throttle])).toEqual([]);
  });

  test('latched switches move nothing, mask no other pad, and are not missed when they go', () => {
    const wheel = pad(0, [0, 13], [0, 0], '');
    expect(heardFrom([], [wheel], [wheel], [])).toEqual([]);
    expect(heardFrom([wheel, pad(1)], [wheel, pad(1, [0])])).toEqual(['press']);
  });

  test('a device with no standard layout has a fire button, but no D-pad', () => {
    const stick = (...down) => [pad(0, down, [0, 0], '')];
    expect(heardFrom(stick(), stick(13), stick(0))).toEqual(['press']);
  });

  test('buttons past 31 are not taken for others', () => {
    expect(heardFrom([pad(0)], [pad(0, [32, 45])])).toEqual([]);
  });

  test('the press that resumed play is not a press in it', () => {
    expect(heardFrom([pad(0)], 'reset', [pad(0, [0])], [pad(0)])).toEqual([]);
  });

  test('only losing the pad in use is reported', () => {
    expect(heardFrom([pad(0), pad(1)], [pad(0), pad(1, [0])], [null, pad(1)], [], [])).toEqual([
      'press',
      'lost',
    ]);
  });
});
