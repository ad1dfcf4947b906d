import { distance, pointBetween, type Point } from '../../core/geometry';
import { isRewardInView, placeAfter, thingWithId, type Scene } from '../../core/scene';
import { Simulation } from '../../core/simulation';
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
/** Where the picture of a hand has its fingertip, and how far from a thing keys are drawn. */
const FINGERTIP = { x: -14, y: -60 };
const KEYS_BELOW = 200;
const DRAG = { length: 150, seconds: 1.1 };

/** Teaches a first run with no words. It only draws: the rules and the recording know nothing of it. */
export class Coach {
  readonly #crossed = new Set<number>();
  #gains = 0;
  #total = 0;
  #pointedAt: number | undefined;

  draw(
    { scene, status }: Simulation,
    { scheme, controls }: SchemeSwitch,
    moment: Moment,
    painter: Painter,
  ): void {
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

  /** A finger drags from the character towards where it should go, again and again. */
  #drag(player: Point, goal: Point | undefined, moment: Moment, painter: Painter): void {
    if (!goal || !isPointer(moment)) {
      const side = player.y > painter.field.height - 2 * KEYS_BELOW ? -1 : 1;
      drawControl('steer', moment, player.x, player.y + side * KEYS_BELOW * 0.8, painter);
      return;
    }
    const share = painter.reducesMotion
      ? 1
      : Math.min(1, (1.4 * (moment.seconds % DRAG.seconds)) / DRAG.seconds);
    const tip = pointBetween(
      player,
      goal,
      (share * DRAG.length) / Math.max(1, distance(player, goal)),
    );
    for (let dot = 1; dot <= 4; dot++) {
      const { x, y } = pointBetween(player, tip, dot / 4);
      painter.pose(MARKERS.stickKnob, x, y, 0, dot / 5);
    }
    drawHand(moment.device, tip.x - FINGERTIP.x, tip.y - FINGERTIP.y, painter);
  }
}

function isPointer({ device }: Moment): boolean {
  return device === 'mouse' || device === 'touch';
}
