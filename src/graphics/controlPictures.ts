import type { Device } from '../core/playStyle';
import type { Moment, Painter, Sprite } from '../core/view';
import answers from './art/answers.svg';
import anyWay from './art/any-way.svg';
import arrowKeys from './art/arrow-keys.svg';
import finger from './art/finger.svg';
import fourWays from './art/four-ways.svg';
import holdRing from './art/hold-ring.svg';
import mouse from './art/mouse.svg';
import padButton from './art/pad-button.svg';
import padStick from './art/pad-stick.svg';
import spaceBar from './art/space-bar.svg';
import { MARKERS } from './markers';
import { frameAt, still, sweeping } from './sprites';

const SPRITES = {
  finger: still(finger, 170),
  mouse: still(mouse, 170),
  arrowKeys: still(arrowKeys, 220),
  spaceBar: still(spaceBar, 230),
  padButton: still(padButton, 230),
  padStick: still(padStick, 230),
  fourWays: still(fourWays, 300),
  answers: still(answers, 260),
  holdRing: sweeping(holdRing, 170),
};
export const CONTROL_SPRITES: readonly Sprite[] = Object.values(SPRITES);

/** Small enough to cover none of them as it sways. */
const HAND_AMONG_ARROWS = 0.75;

/** A hold is acted out in this time, for this share of which the button is down. */
const HOLD = { seconds: 1, share: 0.75 };

/** What a hand has to do: press at the right moment, hold, press on the right thing, or steer. */
export type Gesture = 'press' | 'hold' | 'pick' | 'steer';

/** A `side` of -1 makes it a left hand. */
export function drawHand(
  device: Device,
  x: number,
  y: number,
  painter: Painter,
  side: 1 | -1 = 1,
  size = 1,
): void {
  if (device === 'touch') painter.pose(SPRITES.finger, x, y, 0, side * size, size);
  else painter.pose(SPRITES.mouse, x, y, 0, size, size);
}

/** The button stays down while a ring fills, and then comes up. */
function drawHold({ device, seconds }: Moment, x: number, y: number, painter: Painter): void {
  const share = painter.reducesMotion ? 0.7 : ((seconds / HOLD.seconds) % 1) / HOLD.share;
  const dip = share < 1 ? 0 : -22;
  painter.draw(SPRITES.holdRing, frameAt(SPRITES.holdRing, share), x, y - 62);
  if (device === 'keyboard') painter.draw(SPRITES.spaceBar, 0, x, y + 75 + dip);
  else if (device === 'gamepad') painter.draw(SPRITES.padButton, 0, x, y + 80 + dip);
  else drawHand(device, x + (device === 'touch' ? 14 : 0), y + 70 + dip, painter);
}

/** Acts out a gesture on the device in hand, with no words. It takes about 300 units each way. */
export function drawControl(
  gesture: Gesture,
  moment: Moment,
  x: number,
  y: number,
  painter: Painter,
): void {
  const { device, seconds } = moment;
  if (device === 'switch') return;
  const time = painter.reducesMotion ? 0 : seconds;
  const dip = Math.sin(time * 13) > 0.3 ? 12 : 0;
  const sway = Math.sin(time * 8);
  if (gesture === 'hold') {
    drawHold(moment, x, y, painter);
  } else if (device === 'keyboard') {
    if (gesture !== 'press')
      painter.draw(SPRITES.arrowKeys, 0, x + sway * 6, gesture === 'pick' ? y - 45 : y);
    if (gesture !== 'steer')
      painter.draw(SPRITES.spaceBar, 0, x, y + dip + (gesture === 'pick' ? 80 : 0));
  } else if (device === 'gamepad') {
    const showsStick = gesture === 'steer' || (gesture === 'pick' && sway > 0);
    painter.draw(
      showsStick ? SPRITES.padStick : SPRITES.padButton,
      0,
      x + (showsStick ? sway * 14 : 0),
      y + (showsStick ? 0 : dip),
    );
  } else if (gesture === 'steer') {
    painter.draw(SPRITES.fourWays, 0, x, y);
    drawHand(device, x + sway * 30, y, painter, 1, HAND_AMONG_ARROWS);
  } else {
    if (gesture === 'pick') painter.draw(SPRITES.answers, 0, x - 14, y - 90);
    else if (dip > 0) painter.draw(MARKERS.stickKnob, 0, x - 14, y - 60);
    drawHand(device, x, y + dip, painter);
  }
}

/** Where a round's control is shown once its picture is on, and how small. */
const CORNER = { x: 902, y: 104, scale: 0.62 };

/** A round's control, `share` of the way from the middle of the field to its corner. */
export function drawRoundControl(
  gesture: Gesture,
  share: number,
  moment: Moment,
  painter: Painter,
): void {
  const { context, scale, left, top } = painter;
  const x = 500 + (CORNER.x - 500) * share;
  const y = 620 + (CORNER.y - 620) * share;
  const size = 1 + (CORNER.scale - 1) * share;
  const shift = 1 - size;
  context.setTransform(size, 0, 0, size, (left + x * scale) * shift, (top + y * scale) * shift);
  drawControl(gesture, moment, x, y, painter);
  context.resetTransform();
}

/** The still pictures that stand for a gesture on a device, the upper one first. */
export function picturesOfControl(gesture: Gesture, device: Device): readonly string[] {
  if (device === 'mouse' || device === 'touch') {
    const hand = device === 'touch' ? finger : mouse;
    return { press: [hand], hold: [holdRing, hand], pick: [answers, hand], steer: [anyWay, hand] }[
      gesture
    ];
  }
  const [ways, button] = device === 'gamepad' ? [padStick, padButton] : [arrowKeys, spaceBar];
  return { press: [button], hold: [holdRing, button], pick: [ways, button], steer: [ways] }[
    gesture
  ];
}
