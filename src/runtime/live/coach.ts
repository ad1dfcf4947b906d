import type { SchemeId, Status } from '../../core/game';
import { distance, pointBetween, type Point } from '../../core/geometry';
import { STOP, type Input } from '../../core/input';
import { clamp } from '../../core/math';
import { isRewardInView, placeAfter, thingWithId, type Scene } from '../../core/scene';
import { Simulation } from '../../core/simulation';
import { ticksIn } from '../../core/time';
import type { Moment, Painter, Sprite } from '../../core/view';
import forbidden from '../../graphics/art/forbidden.svg';
import { CONTROL_SPRITES, drawControl, drawHand } from '../../graphics/controlPictures';
import { MARKERS } from '../../graphics/markers';
import { still } from '../../graphics/sprites';
import type { Guide } from '../../input/scheme';
import { SchemeSwitch } from '../../input/schemeSwitch';

const CROSS = still(forbidden, 160);
export const COACH_SPRITES: readonly Sprite[] = [CROSS, ...CONTROL_SPRITES];

/** The hand goes once the score has risen this many times. */
const GAINS_TO_LEARN = 3;
/** In an aiming game, so many hazards are crossed out. On a map, all are, until the hand goes. */
const HAZARDS_TO_CROSS = 3;
const MOST_TICKS_TO_WAIT = ticksIn(2);
/** Where the picture of a hand has its fingertip, and how far from a thing keys are drawn. */
const FINGERTIP = { x: -14, y: -60 };
const KEYS_BELOW = 200;
/** `room` is what the hand takes around its fingertip. */
const DRAG = {
  length: 150,
  seconds: 1.1,
  aside: 280,
  room: { left: 75, right: 105, top: 30, bottom: 150 },
};

/** Teaches a first run with no words. The rules and the recording know nothing of it. */
export class Coach {
  readonly #crossed = new Set<number>();
  readonly #schemesUsed = new Set<SchemeId>();
  readonly #ticksIdle = new Map<SchemeId, number>();
  #gains = 0;
  #total = 0;
  #pointedAt: number | undefined;

  /** A round is too short to find a new control in, so its first tick waits a while for a hand. */
  holdsBack({ round, phase, scheme }: Status, input: Input): boolean {
    if (!round || phase !== 'playing') return false;
    if (input.presses.length > 0 || input.steer !== STOP) this.#schemesUsed.add(scheme);
    if (this.#schemesUsed.has(scheme)) return false;
    const ticks = this.#ticksIdle.get(scheme) ?? 0;
    this.#ticksIdle.set(scheme, ticks + 1);
    return ticks < MOST_TICKS_TO_WAIT;
  }

  draw(
    { scene, status }: Simulation,
    { scheme, controls }: SchemeSwitch,
    moment: Moment,
    painter: Painter,
  ): void {
    if (status.round) {
      // A hand that pressed would give the round's answer away, so only steering is shown.
      const isAwaited = this.#ticksIdle.has(status.scheme) && !this.#schemesUsed.has(status.scheme);
      if (isAwaited && scheme.drags && scene.player && status.phase === 'playing')
        this.#drag(scene.player, controls.guide.lead(scene), moment, painter);
      return;
    }
    if (status.total > this.#total) this.#gains++;
    this.#total = status.total;
    const isLeading = this.#gains < GAINS_TO_LEARN;

    for (const thing of scene.things) {
      if (thing.role !== 'hazard') continue;
      if (scheme.drags || this.#crossed.size < HAZARDS_TO_CROSS) this.#crossed.add(thing.id);
      if (!this.#crossed.has(thing.id) || (scheme.drags && !isLeading)) continue;
      const { x, y } = placeAfter(thing, moment.fraction);
      // It is small and to one side, so that the thing can still be known again.
      painter.pose(
        CROSS,
        x + thing.radius * 0.6,
        y + thing.radius * 0.6,
        0,
        0.25 + thing.radius / 160,
      );
    }
    if (!isLeading) return;
    const { player } = scene;
    if (!player) this.#point(scene, controls.guide, moment, painter);
    // Someone who is steering has no need of a second hand.
    else if (player.vx === 0 && player.vy === 0)
      this.#drag(player, controls.guide.lead(scene), moment, painter);
  }

  /** A hand stays with one reward for as long as that is in view. */
  #point(scene: Scene, guide: Guide, moment: Moment, painter: Painter): void {
    const { field } = painter;
    const last = thingWithId(scene.things, this.#pointedAt);
    const reward =
      last && isRewardInView(last, field)
        ? last
        : (guide.ready() ?? scene.things.findLast((thing) => isRewardInView(thing, field)));
    this.#pointedAt = reward?.id;
    if (!reward) return;
    const { x, y } = placeAfter(reward, moment.fraction);
    painter.draw(MARKERS.mark, 0, x, y);
    if (isPointer(moment))
      drawControl(
        'pick',
        moment,
        x - FINGERTIP.x + 10,
        y - FINGERTIP.y + reward.radius / 2,
        painter,
      );
    else drawControl('pick', moment, field.width / 2, field.height - KEYS_BELOW - 80, painter);
  }

  /** Beside the character, so as not to hide it, a finger drags the way to go, again and again. */
  #drag(player: Point, goal: Point | undefined, moment: Moment, painter: Painter): void {
    const { width, height } = painter.field;
    const side = player.y > height - 2 * KEYS_BELOW ? -1 : 1;
    if (!goal || !isPointer(moment)) {
      drawControl('steer', moment, player.x, player.y + side * KEYS_BELOW * 0.8, painter);
      return;
    }
    const reach = DRAG.length / Math.max(1, distance(player, goal));
    const stroke = { x: (goal.x - player.x) * reach, y: (goal.y - player.y) * reach };
    const across = player.x > width / 2 ? -DRAG.aside : DRAG.aside;
    const start = {
      x: startWithin(player.x + across, stroke.x, DRAG.room.left, width - DRAG.room.right),
      y: startWithin(player.y, stroke.y, DRAG.room.top, height - DRAG.room.bottom),
    };
    const share = painter.reducesMotion
      ? 1
      : Math.min(1, (1.4 * (moment.seconds % DRAG.seconds)) / DRAG.seconds);
    const tip = { x: start.x + stroke.x * share, y: start.y + stroke.y * share };
    for (let dot = 1; dot <= 4; dot++) {
      const { x, y } = pointBetween(start, tip, dot / 4);
      painter.pose(MARKERS.stickKnob, x, y, 0, dot / 5);
    }
    drawHand(moment.device, tip.x - FINGERTIP.x, tip.y - FINGERTIP.y, painter);
  }
}

function isPointer({ device }: Moment): boolean {
  return device === 'mouse' || device === 'touch';
}

/** As near to `wanted` as a stroke can start and stay between the limits. */
function startWithin(wanted: number, stroke: number, least: number, most: number): number {
  return clamp(wanted, least - Math.min(0, stroke), most - Math.max(0, stroke));
}
