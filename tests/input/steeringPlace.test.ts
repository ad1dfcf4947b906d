import { expect, test } from 'vitest';
import { headingOf, STOP } from '../../src/core/input';
import { MARKERS } from '../../src/graphics/markers';
import { createControls } from '../../src/input/schemes/index';
import { rig } from '../runtime/rig';
import { collector } from '../support/games';
import { blindPainter } from '../support/painter';

const PLACE = { x: 0, y: 1020, width: 1000, height: 500 };
const MIDDLE = { x: 500, y: 1270 };
const finger = (x, y) => ({ id: 1, isTouch: true, x, y });

function steering(device = 'touch') {
  const { controller, overlay } = createControls('steering', {});
  function drawn() {
    const places = new Map();
    const pose = (sprite, x, y) => places.set(sprite, { x, y });
    overlay.draw({ device }, blindPainter({ steeringPlace: PLACE, pose }));
    return { well: places.get(MARKERS.stickWell), ball: places.get(MARKERS.stickBall) };
  }
  drawn();
  return { controller, drawn, heading: () => controller.input({ things: [] }).steer };
}

test.each([
  ['its left arrow', finger(360, 1270), headingOf(-1, 0)],
  ['its upper arrow', finger(500, 1130), headingOf(0, -1)],
  ['its ball, off centre', finger(540, 1300), STOP],
  ['the mat beside it', finger(150, 1270), STOP],
])(
  'a touch on the resting stick steers before any drag only from an arrow: %s',
  (_, touch, heading) => {
    const stick = steering();
    stick.controller.pointerDown(touch);
    expect(stick.heading()).toBe(heading);
  },
);

test('the stick goes to the thumb, leans with it, keeps off the field, and comes home', () => {
  const { controller, drawn } = steering();
  expect(drawn()).toEqual({ well: MIDDLE, ball: MIDDLE });
  controller.pointerDown(finger(200, 1300));
  controller.pointerMove(finger(260, 1300));
  expect(drawn().well).toEqual({ x: 200, y: 1300 });
  expect(drawn().ball.x).toBeGreaterThan(260);
  controller.pointerMove(finger(200, 600));
  expect(drawn().well.y).toBeGreaterThan(PLACE.y + 150);
  controller.pointerUp(finger(200, 600));
  expect(drawn()).toEqual({ well: MIDDLE, ball: MIDDLE });
});

test('a player on the keys is shown no stick, and one that is not shown has no arrows', () => {
  const { controller, drawn, heading } = steering('keyboard');
  expect(drawn().well).toBeUndefined();
  controller.pointerDown(finger(360, 1270));
  expect(heading()).toBe(STOP);
});

test('the stick is there from the first beat of the countdown after a pause', () => {
  const { run, frame } = rig(collector);
  frame();
  run.pause();
  run.resume();
  const posed = [];
  const painter = blindPainter({ steeringPlace: PLACE, pose: (sprite) => posed.push(sprite) });
  run.drawMarkers({ device: 'touch' }, painter);
  expect(run.showsThings).toBe(false);
  expect(posed).toContain(MARKERS.stickWell);
});
