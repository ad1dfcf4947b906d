import { afterEach, describe, expect, test, vi } from 'vitest';
import { PadReader } from '../../src/input/devices/gamepad';
import { Coach } from '../../src/runtime/live/coach';
import { LiveRun } from '../../src/runtime/live/liveRun';
import { rulesOf } from '../../src/games/prime-time/rules/rules';
import { VERSION_2 } from '../../src/games/prime-time/rules/versions';
import { rig } from '../runtime/rig';
import { microgames, roundOf } from '../support/microgames';
import { blindPainter } from '../support/painter';
import { SILENCE } from '../support/specs';

const launch = microgames.find(({ id }) => id === 'launch');
const finger = (id) => ({ x: -40, y: 1200, id, isTouch: true });
const HANDS = {
  'a finger beside the field': (router, isDown) =>
    router[isDown ? 'pointerDown' : 'pointerUp'](finger(1)),
  'a key': (router, isDown) => router.hold(isDown, 'keyboard'),
  'a gamepad': (router, isDown) => router.hold(isDown, 'gamepad'),
};

/** A show of nothing but Launch, in which letting go fires. */
function cannon() {
  const planOf = () => ({ microgame: launch, tier: 1, pace: 1 });
  const format = VERSION_2.formats.classic;
  const game = { ...roundOf(launch, 1), ...rulesOf({ format, microgames, planOf }) };
  const table = rig(game);
  return {
    ...table,
    game,
    state: () => table.run.simulation.state.round.state,
    untilPlay: (level = 1) =>
      table.until(() => table.status().level === level && table.run.phase === 'playing'),
  };
}

describe.each(Object.entries(HANDS))('%s', (_, set) => {
  test('holds from the first tick if it went down in the break, and fires as it lifts', () => {
    const { router, untilPlay, frames, state, run } = cannon();
    set(router, true);
    untilPlay();
    frames(40);
    expect(state().heldFor).toBeCloseTo(40 / 60);
    set(router, false);
    frames(1);
    expect(state().shot).toBeDefined();
    expect(run.playthrough.recording.moves.map(({ type }) => type)).toEqual(['steer', 'steer']);
  });

  test('holds nothing if it is left down from the last round, until it is pressed again', () => {
    const { router, untilPlay, frames, state } = cannon();
    set(router, true);
    untilPlay(2);
    frames(40);
    set(router, false);
    frames(1);
    expect([state().heldFor, state().shot]).toEqual([0, undefined]);
    set(router, true);
    frames(1);
    expect(state().isHeld).toBe(true);
  });

  test('does not let go by pausing: the round waits until it is held again', () => {
    const { router, untilPlay, frames, state, run } = cannon();
    untilPlay();
    set(router, true);
    frames(40);
    run.pause();
    set(router, false);
    run.resume();
    frames(600);
    expect([state().heldFor, state().shot]).toEqual([expect.closeTo(40 / 60), undefined]);
    const drawn = [];
    const painter = blindPainter({ draw: ({ url }) => drawn.push(url) });
    run.drawMarkers({ device: 'keyboard', seconds: 0, fraction: 0 }, painter);
    expect(drawn.join()).toContain('hold-ring');
    set(router, true);
    frames(5);
    expect(state().heldFor).toBeCloseTo(45 / 60);
  });
});

test('a run that is continued in mid-hold waits too, and one that was not held does not', () => {
  const ticksPlayedOn = (isHeld) => {
    const { router, untilPlay, frames, run, game } = cannon();
    untilPlay();
    router.hold(isHeld, 'keyboard');
    frames(40);
    const { playthrough, simulation } = run;
    const { tick } = simulation;
    const start = { cabinet: game.cabinet, game, playthrough, untimed: false };
    const continued = new LiveRun(start, SILENCE, { onReport() {}, onCheckpoint() {} });
    continued.resume();
    for (let frame = 0; frame < 150; frame++) continued.advance(1 / 60, () => {});
    return simulation.tick - tick;
  };
  expect(ticksPlayedOn(true)).toBe(0);
  expect(ticksPlayedOn(false)).toBeGreaterThan(50);
});

test('the hold lasts until the last of two fingers lifts', () => {
  const { router, untilPlay, frames, state } = cannon();
  untilPlay();
  router.pointerDown(finger(1));
  router.pointerDown(finger(2));
  const heldAfter = (id) => (router.pointerUp(finger(id)), frames(1), state().isHeld);
  expect([heldAfter(1), heldAfter(2)]).toEqual([true, false]);
});

test('a newcomer’s first round waits for the hold that the lesson shows', () => {
  const { router, untilPlay, frames, state, run } = cannon();
  run.coach = new Coach();
  untilPlay();
  frames(60);
  expect(state().time).toBe(0);
  router.hold(true, 'keyboard');
  frames(1);
  expect(state().isHeld).toBe(true);
});

describe('a gamepad’s reader', () => {
  afterEach(() => vi.unstubAllGlobals());

  function holdsFrom(...polls) {
    const heard = [];
    const reader = new PadReader({ onPush() {}, onPress() {}, onHold: (is) => heard.push(is) });
    for (const down of polls) {
      const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: down.includes(at) }));
      const pad = { index: 0, mapping: 'standard', connected: true, axes: [0, 0], buttons };
      vi.stubGlobal('navigator', { getGamepads: () => [pad] });
      reader.poll();
    }
    return heard;
  }

  test('holds while A or the trigger is down', () => {
    expect(holdsFrom([], [0], [0, 7], [7], [], [1])).toEqual([true, false]);
  });

  test('does not hold by a button that has been down all along', () => {
    expect(holdsFrom([0], [0], [0])).toEqual([]);
  });
});
