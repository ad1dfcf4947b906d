import type { SchemeId } from '../../core/game';
import { distance, pointBetween, type Point } from '../../core/geometry';
import { STOP, type Input } from '../../core/input';
import { clamp } from '../../core/math';
import { isRewardInView, placeAfter, thingWithId, type Body, type Scene } from '../../core/scene';
import { Simulation } from '../../core/simulation';
import { ticksIn } from '../../core/time';
import type { Moment, Painter, Sprite } from '../../core/view';
import chevron from '../../graphics/art/chevron.svg';
import forbidden from '../../graphics/art/forbidden.svg';
import {
  CONTROL_SPRITES,
  drawControl,
  drawHand,
  drawRoundControl,
} from '../../graphics/controlPictures';
import { MARKERS } from '../../graphics/markers';
import { still } from '../../graphics/sprites';
import { gestureOf, type Guide } from '../../input/scheme';
import { SchemeSwitch } from '../../input/schemeSwitch';

const CROSS = still(forbidden, 160);
const CHEVRON = still(chevron, 60);
const PLAYER_WIDTH = 96;

/** The hand goes once the score has risen this many times. */
const GAINS_TO_LEARN = 3;
const MOST_TICKS_TO_WAIT = ticksIn(2);
/** Where the picture of a hand has its fingertip, and how far from a thing keys are drawn. */
const FINGERTIP = { x: -14, y: -60 };
const KEYS_BELOW = 200;
const DRAG = { length: 280, seconds: 1.5, chevronsApart: 56 };
const HAND_ASIDE = { x: 46, y: 22 };
const SECONDS_AN_ANSWER = 0.7;
const CLEAR_GAP = 40;
/** What the hand takes around its fingertip. */
const HAND_ROOM = { side: 105, top: 30, bottom: 150 };

/** Teaches a first run with no words. The rules and the recording know nothing of it. */
export class Coach {
  readonly #schemesUsed = new Set<SchemeId>();
  readonly #ticksIdle = new Map<SchemeId, number>();
  #gains = 0;
  #total = 0;
  #pointedAt: number | undefined;
  readonly #player: Sprite | undefined;
  readonly sprites: readonly Sprite[];

  constructor(playerPicture?: string) {
    this.#player = playerPicture === undefined ? undefined : still(playerPicture, PLAYER_WIDTH);
    this.sprites = [CROSS, CHEVRON, ...CONTROL_SPRITES, ...(this.#player ? [this.#player] : [])];
  }

  /** A round is too short to find a new control in, so it waits a while for a hand. */
  holdsBack({ status, scene }: Simulation, schemes: SchemeSwitch, input: Input): boolean {
    const { round, phase, scheme, isHandsOff } = status;
    if (!round || isHandsOff || phase !== 'playing') return false;
    // Some rounds are watched first, and their answers come later.
    if (gestureOf(schemes.scheme) === 'pick' && !scene.things.some(({ role }) => role === 'reward'))
      return false;
    if (input.presses.length > 0 || input.steer !== STOP) this.#schemesUsed.add(scheme);
    if (this.#schemesUsed.has(scheme)) return false;
    const ticks = this.#ticksIdle.get(scheme) ?? 0;
    this.#ticksIdle.set(scheme, ticks + 1);
    return ticks < MOST_TICKS_TO_WAIT;
  }

  /** The press that a waiting run needs, under the crosshair. */
  drawStart(moment: Moment, painter: Painter): void {
    const { width, height } = painter.field;
    drawControl('press', moment, width / 2 - FINGERTIP.x, height / 2 + KEYS_BELOW, painter);
  }

  draw(
    { scene, status }: Simulation,
    { scheme, controls }: SchemeSwitch,
    moment: Moment,
    painter: Painter,
  ): void {
    if (status.round) {
      const isAwaited = this.#ticksIdle.has(status.scheme) && !this.#schemesUsed.has(status.scheme);
      if (!isAwaited || status.isHandsOff || status.phase !== 'playing') return;
      if (scheme.drags && scene.player)
        this.#drag(scene.player, controls.guide.lead(scene), moment, painter);
      else if (gestureOf(scheme) === 'pick' && isPointer(moment))
        offerAnswers(scene, moment, painter);
      else drawRoundControl(gestureOf(scheme), 1, moment, painter);
      return;
    }
    if (status.total > this.#total) this.#gains++;
    this.#total = status.total;
    const isLeading = this.#gains < GAINS_TO_LEARN;

    // A hazard with no cross among crossed ones would look safe, so the crosses go all together.
    if (scheme.drags ? isLeading : status.level === 1) crossOutHazards(scene, moment, painter);
    if (!isLeading) return;
    const { player } = scene;
    if (!player) this.#point(scene, controls.guide, moment, painter);
    // Someone who is steering has no need of a second hand.
    else if (player.vx === 0 && player.vy === 0)
      this.#drag(player, controls.guide.lead(scene), moment, painter);
  }

  /** A hand stays with one reward while there is room under that, and no hazard on it. */
  #point(scene: Scene, guide: Guide, moment: Moment, painter: Painter): void {
    const { field } = painter;
    const last = thingWithId(scene.things, this.#pointedAt);
    const reward = [last, guide.ready(), ...scene.things.toReversed()].find(
      (thing) =>
        thing &&
        isRewardInView(thing, field) &&
        thing.x - thing.radius < field.width - HAND_ROOM.side &&
        thing.y + thing.radius / 2 < field.height - HAND_ROOM.bottom &&
        !scene.things.some(
          (other) => other.role === 'hazard' && isCrowding(other, thing, CLEAR_GAP),
        ),
    );
    this.#pointedAt = reward?.id;
    if (!reward) return;
    const { x, y } = placeAfter(reward, moment.fraction);
    painter.draw(MARKERS.mark, 0, x, y);
    if (isPointer(moment))
      drawControl(
        'press',
        moment,
        Math.min(x + 10, field.width - HAND_ROOM.side) - FINGERTIP.x,
        y - FINGERTIP.y + reward.radius / 2,
        painter,
      );
    else drawControl('pick', moment, field.width / 2, field.height - KEYS_BELOW - 80, painter);
  }

  /** A finger takes hold of the character and drags its likeness the way to go, again and again. */
  #drag(player: Body, goal: Point | undefined, moment: Moment, painter: Painter): void {
    const { width, height } = painter.field;
    if (!goal || !isPointer(moment)) {
      const side = player.y > height - 2 * KEYS_BELOW ? -1 : 1;
      drawControl('steer', moment, player.x, player.y + side * KEYS_BELOW * 0.8, painter);
      return;
    }
    const share = painter.reducesMotion
      ? 1
      : clamp((1.7 * (moment.seconds % DRAG.seconds)) / DRAG.seconds - 0.25, 0, 1);
    const far = Math.max(1, distance(player, goal));
    // A likeness stops short of its goal, so as not to hide it.
    const reach = this.#player ? Math.max(far / 2, far - PLAYER_WIDTH * 0.75) : far;
    const length = Math.min(reach, DRAG.length);
    const dragged = share * length;
    const turn = Math.atan2(goal.y - player.y, goal.x - player.x);
    for (
      let along = Math.max(player.radius, PLAYER_WIDTH / 2) + DRAG.chevronsApart / 2;
      along < dragged;
      along += DRAG.chevronsApart
    ) {
      const { x, y } = pointBetween(player, goal, along / far);
      painter.pose(CHEVRON, x, y, turn);
    }
    const tip = pointBetween(player, goal, dragged / far);
    if (this.#player && dragged > PLAYER_WIDTH * 0.8)
      painter.pose(this.#player, tip.x, tip.y, 0, 1, 1, 0.65);
    // The hand hangs down from its fingertip, so it keeps to the lower side of the way and faces it.
    const aside = turn + (goal.x < player.x ? -Math.PI : Math.PI) / 2;
    let side: 1 | -1 = Math.cos(aside) < -0.3 ? -1 : 1;
    let x = tip.x + HAND_ASIDE.x * Math.cos(aside);
    // On the bottom row there is no room under the character, so the whole drag goes beside it.
    if (this.#player && player.y > height - HAND_ROOM.bottom) {
      side = player.x < width / 2 ? 1 : -1;
      x = tip.x + side * (HAND_ROOM.side + Math.max(0, -side * length * Math.cos(turn)));
    }
    x = clamp(x, HAND_ROOM.side, width - HAND_ROOM.side);
    const y = clamp(
      tip.y + HAND_ASIDE.y * Math.sin(aside),
      HAND_ROOM.top,
      height - HAND_ROOM.bottom,
    );
    drawHand(moment.device, x - side * FINGERTIP.x, y - FINGERTIP.y, painter, side);
  }
}

/** Marks every answer alike. A hand wanders among them, since one that pressed would give the right one away. */
function offerAnswers({ things }: Scene, { device, seconds }: Moment, painter: Painter): void {
  const answers = things.filter((thing) => isRewardInView(thing, painter.field));
  for (const { x, y } of answers) painter.draw(MARKERS.mark, 0, x, y);
  const step = painter.reducesMotion ? 0.5 : seconds / SECONDS_AN_ANSWER;
  const [from, to] = [0, 1].map((ahead) => answers[(Math.floor(step) + ahead) % answers.length]);
  if (!from || !to) return;
  const { x, y } = pointBetween(from, to, step % 1);
  const { width, height } = painter.field;
  drawHand(
    device,
    Math.min(x, width - HAND_ROOM.side) - FINGERTIP.x,
    Math.min(y + from.radius / 2, height - HAND_ROOM.bottom) - FINGERTIP.y,
    painter,
  );
}

function crossOutHazards({ things }: Scene, { fraction }: Moment, painter: Painter): void {
  painter.clipToField();
  for (const thing of things) {
    if (thing.role !== 'hazard') continue;
    if (things.some((other) => other.role === 'reward' && isCrowding(other, thing, 0))) continue;
    const { x, y } = placeAfter(thing, fraction);
    // It is small and to one side, so that the thing can still be known again.
    const aside = thing.radius * 0.7;
    painter.pose(CROSS, x + aside, y + aside, 0, 0.14 + thing.radius / 150);
  }
  painter.unclip();
}

function isCrowding(one: Body, other: Body, gap: number): boolean {
  return distance(one, other) < one.radius + other.radius + gap;
}

function isPointer({ device }: Moment): boolean {
  return device === 'mouse' || device === 'touch';
}
