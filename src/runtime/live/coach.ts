import type { SchemeId, Status } from '../../core/game';
import { distance, pointBetween, type Point } from '../../core/geometry';
import { STOP, type Input } from '../../core/input';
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
const DRAG = { length: 150, seconds: 1.1, aside: 280 };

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
    if (scene.player) this.#drag(scene.player, controls.guide.lead(scene), moment, painter);
    else this.#point(scene, controls.guide, moment, painter);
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
    const side = player.y > painter.field.height - 2 * KEYS_BELOW ? -1 : 1;
    if (!goal || !isPointer(moment)) {
      drawControl('steer', moment, player.x, player.y + side * KEYS_BELOW * 0.8, painter);
      return;
    }
    const across = player.x > painter.field.width / 2 ? -DRAG.aside : DRAG.aside;
    const start = { x: player.x + across, y: player.y };
    const end = { x: goal.x + across, y: goal.y };
    const share = painter.reducesMotion
      ? 1
      : Math.min(1, (1.4 * (moment.seconds % DRAG.seconds)) / DRAG.seconds);
    const tip = pointBetween(
      start,
      end,
      (share * DRAG.length) / Math.max(1, distance(player, goal)),
    );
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
