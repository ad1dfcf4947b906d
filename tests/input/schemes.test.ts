import { describe, expect, test } from 'vitest';
import { thingUnder } from '../../src/core/aiming';
import { Recorder } from '../../src/core/recording';
import { createControls } from '../../src/input/schemes/index';
import { EarGuide } from '../../src/runtime/live/earGuide';
import { coinDrop } from '../support/games';
import { thing } from '../support/table';

const field = { width: 1000, height: 1000 };
const controlsOf = (id) => createControls(id, { field, speaker: { play() {} } });
const hazardAt = (place) =>
  thing({ id: 9, kind: 'canadian', role: 'hazard', radius: 70, ...place });

function watch(controller, things, ticks = 1) {
  for (let tick = 0; tick < ticks; tick++) {
    controller.input({ things });
    controller.update({ things }, 1 / 60, 0);
  }
}

/** What the queued presses take, one after another. */
function taken(controller, things) {
  let left = things;
  return controller.input({ things }).presses.map((press) => {
    const hit = thingUnder(left, press, field);
    left = left.filter((other) => other !== hit);
    return hit;
  });
}

describe('lanes', () => {
  const lanes = () => controlsOf('lanes').controller;

  test('left and right choose a lane, and a press takes its lowest reward', () => {
    const things = [
      thing({ id: 1, x: 700, y: 600 }),
      thing({ id: 2, x: 750, y: 200 }),
      hazardAt({ x: 700, y: 900 }),
    ];
    const controller = lanes();
    watch(controller, things, 60);
    controller.push(1, 0);
    controller.push(1, 0);
    controller.press();
    expect(taken(controller, things)).toEqual([things[0]]);
  });

  test('a number grabs in its lane directly', () => {
    const things = [thing({ id: 1, x: 100 }), thing({ id: 2, x: 900 })];
    const controller = lanes();
    watch(controller, things);
    controller.press(4);
    controller.press(0);
    expect(taken(controller, things)).toEqual([things[1], things[0]]);
  });

  test('with a catch line, a number reaches into another lane only on the line', () => {
    const things = [100, 300, 500].map((x, id) => thing({ id, x, y: id === 0 ? 750 : 200 }));
    const takenBy = (lane) => {
      const controller = lanes();
      controller.update({ things, catchLine: { top: 700, bottom: 800 } }, 1 / 60, 0);
      controller.press(lane);
      return taken(controller, things)[0];
    };
    expect([0, 1, 2].map(takenBy)).toEqual([things[0], undefined, things[2]]);
  });

  test('a hazard does not slip under a late or doubled press', () => {
    const [reward, hazard] = [thing({}), hazardAt({})];
    const controller = lanes();
    watch(controller, [reward, hazard], 60);
    controller.press();
    controller.press();
    expect(taken(controller, [reward, hazard])).toEqual([reward, undefined]);
    watch(controller, [hazard], 20);
    controller.press();
    expect(taken(controller, [hazard])).toEqual([undefined]);
  });

  test('a hazard that has been marked for half a second can be taken', () => {
    const things = [hazardAt({})];
    const controller = lanes();
    watch(controller, things, 31);
    controller.press();
    expect(taken(controller, things)).toEqual(things);
  });

  test('by ear, timbre gives the kind, pan the lane, pitch the height, and "now" comes at once', () => {
    const things = [thing({ kind: 'roman', x: 700, y: 250, vy: 5 }), hazardAt({ y: 750 })];
    const [{ controller, guide }, cues] = [controlsOf('lanes'), []];
    const ears = new EarGuide(coinDrop.info.kinds, (cue) => cues.push(cue));
    watch(controller, things);
    ears.listen(guide, { things }, 0.2);
    controller.push(1, 0);
    ears.listen(guide, { things }, 0.01);
    expect(cues).toEqual([
      { voice: 'flute', pan: 0.5, height: 0.5 },
      { voice: 'buzz', pan: 0, height: -0.5 },
      { voice: 'now', pan: 0.5, height: 0 },
    ]);
  });
});

describe('the crosshair', () => {
  test('stays centred until the pointer moves, then follows it exactly', () => {
    const controller = controlsOf('crosshair').controller;
    watch(controller, [thing({ x: 520 })], 30);
    expect(controller.crosshair).toEqual({ x: 500, y: 500 });
    controller.pointerMove({ x: 123, y: 456 });
    expect(controller.crosshair).toEqual({ x: 123, y: 456 });
  });

  test('on keys, passes a hazard, locks on to a reward, and lets go at a new push', () => {
    const things = [hazardAt({ x: 600 }), thing({ x: 900, y: 560 })];
    const controller = controlsOf('crosshair').controller;
    controller.push(1, 0);
    watch(controller, things, 40);
    expect(controller.crosshair.y).toBeCloseTo(560, 0);
    controller.press();
    expect(taken(controller, things)).toEqual([things[1]]);
    controller.push(0, 0);
    controller.push(0, -1);
    watch(controller, things, 60);
    expect(controller.crosshair.y).toBe(0);
  });

  test('a hazard that has just drifted under it is not shot by a key', () => {
    const things = [hazardAt({})];
    const controller = controlsOf('crosshair').controller;
    watch(controller, things, 10);
    controller.press();
    expect(taken(controller, things)).toEqual([undefined]);
    watch(controller, things, 30);
    controller.press();
    expect(taken(controller, things)).toEqual(things);
  });
});

describe('steering', () => {
  const finger = (x, y, id = 1) => ({ x, y, id, isTouch: true });

  test('a drag steers from wherever it starts, and a second finger’s tap changes nothing', () => {
    const controller = controlsOf('steering').controller;
    controller.pointerDown(finger(900, 1400));
    controller.pointerMove(finger(905, 1400));
    expect(controller.input({ things: [] }).steer).toBe(32);
    controller.pointerMove(finger(900, 1300));
    controller.pointerDown(finger(0, 0, 2));
    controller.pointerUp(finger(0, 0, 2));
    expect(controller.input({ things: [] }).steer).toBe(24);
    controller.pointerUp(finger(900, 1300));
    expect(controller.input({ things: [] }).steer).toBe(32);
  });

  test('a second thumb takes over, and hands back to the first', () => {
    const controller = controlsOf('steering').controller;
    controller.pointerDown(finger(900, 1400));
    controller.pointerMove(finger(900, 1300));
    controller.pointerDown(finger(100, 1400, 2));
    controller.pointerMove(finger(200, 1400, 2));
    expect(controller.input({ things: [] }).steer).toBe(0);
    controller.pointerUp(finger(200, 1400, 2));
    expect(controller.input({ things: [] }).steer).toBe(24);
  });

  test('a click does not cancel a held key', () => {
    const controller = controlsOf('steering').controller;
    controller.push(0, 1);
    controller.input({ things: [] });
    controller.pointerDown(finger(0, 0));
    controller.pointerMove(finger(1, 0));
    controller.pointerUp(finger(1, 0));
    expect(controller.input({ things: [] }).steer).toBe(8);
  });

  test('a tap between two ticks still takes a step', () => {
    const controller = controlsOf('steering').controller;
    controller.push(1, 0);
    controller.push(0, 0);
    expect([
      controller.input({ things: [] }).steer,
      controller.input({ things: [] }).steer,
    ]).toEqual([0, 32]);
  });

  test('a trembling stick records few turns, and a sharp turn is never delayed', () => {
    const [controller, recorder] = [controlsOf('steering').controller, new Recorder()];
    for (let tick = 0; tick < 600; tick++) {
      controller.push(1, tick % 2 === 0 ? 0.2 : -0.2);
      recorder.add(controller.input({ things: [] }));
    }
    expect(recorder.recording.moves.length).toBeLessThan(90);
    controller.push(0, 1);
    expect(controller.input({ things: [] }).steer).toBe(8);
  });
});

describe('picking', () => {
  const row = [200, 500, 800].map((x, id) => thing({ id, x, value: 0 }));

  test('each fresh push hops the mark by one, whichever thing is right, and a press takes it', () => {
    const { controller } = controlsOf('picking');
    watch(controller, row);
    controller.push(-1, 0);
    controller.push(-0.9, 0.1);
    controller.push(0, 0);
    controller.press();
    expect(taken(controller, row)).toEqual([row[0]]);
    for (const x of [1, 0, 1, 0, 1]) controller.push(x, 0);
    controller.press();
    expect(taken(controller, row)).toEqual([row[2]]);
  });

  test('the mark moves to the nearest thing when its own has gone', () => {
    const { controller } = controlsOf('picking');
    watch(controller, row);
    controller.push(1, 0);
    watch(controller, row.slice(0, 2));
    controller.press();
    expect(taken(controller, row.slice(0, 2))).toEqual([row[1]]);
  });
});
