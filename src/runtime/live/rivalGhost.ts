import { playRival, type Frame, type Take } from '../../core/bots/rivalRun';
import type { RivalInfo } from '../../core/cabinet';
import type { Game, Status } from '../../core/game';
import { distance, pointBetween, type Point, type Size } from '../../core/geometry';
import { clamp } from '../../core/math';
import type { Scene } from '../../core/scene';
import type { Simulation } from '../../core/simulation';
import type { Lettering, Moment, Painter, Sprite } from '../../core/view';
import { ghostOf } from '../../graphics/ghostOf';
import { t } from '../../text/translate';
import { PointerPath } from '../replay/pointerPath';

/** In milliseconds: beside play it takes a little of each frame, and while play waits, all of it. */
const PACES = { aside: { work: 3, rest: 9 }, urgent: { work: 30, rest: 0 } };
/** It leads once it is ahead by this share of its goal. */
const CLEAR_LEAD = 0.08;
const FADES_WITHIN = 120;
const ALPHA = { least: 0.2, overReward: 0.4, most: 0.8 };
const NAME: Lettering = { size: 30, colour: '#dff7ff' };
const NAME_BELOW = 86;
/** Where it waits for a round of a show, as shares of the field. */
const WINGS = { x: 0.86, y: 0.66 };

/** A rival of the cast. Its run is worked out ahead, and shown level by level beside the player's. */
export class RivalGhost {
  readonly sprite: Sprite;
  /** The score to beat, once the work is done. It is never less than the goal, whatever befalls the bot. */
  mark: number | undefined;
  hasLed = false;
  readonly #rival: RivalInfo;
  readonly #field: Size;
  readonly #work: ReturnType<typeof playRival>;
  readonly #takes = new Map<number, Take & { path: PointerPath }>();
  #level = 0;
  /** The ticks for which the player has been in play in this level. */
  #ticks = 0;

  constructor(game: Game, seed: number, rival: RivalInfo, picture: string, field: Size) {
    this.sprite = ghostOf(picture);
    this.#rival = rival;
    this.#field = field;
    this.#work = playRival(game, seed, rival);
  }

  /** Whether a run with this score will soon need the mark. */
  isWithinReach(score: number): boolean {
    return 2 * score > this.#rival.goal;
  }

  /** Any work that is left is done at once if it matters, so the answer never depends on the clock. */
  isBeatenBy(score: number): boolean {
    if (score <= this.#rival.goal) return false;
    while (this.mark === undefined) this.#workOneTick();
    return score > this.mark;
  }

  async workAhead(pace: keyof typeof PACES, signal?: AbortSignal): Promise<void> {
    const { work, rest } = PACES[pace];
    while (this.mark === undefined) {
      if (signal?.aborted) return;
      const sliceEnds = performance.now() + work;
      while (this.mark === undefined && performance.now() < sliceEnds) this.#workOneTick();
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
  }

  #workOneTick(): void {
    const { done, value } = this.#work.next();
    if (done) this.mark = Math.max(value, this.#rival.goal);
    else if (value) this.#keep(value);
  }

  #keep(take: Take): void {
    for (const level of this.#takes.keys()) if (level > take.level) this.#takes.delete(level);
    this.#takes.set(take.level, { ...take, path: new PointerPath(take.recording, this.#field) });
  }

  /** Call after each of the player's ticks. The two start every level together. */
  follow({ level, phase, total }: Status): void {
    if (level !== this.#level) this.#ticks = 0;
    this.#level = level;
    if (phase !== 'playing') return;
    this.#ticks++;
    this.hasLed ||= this.#total - total > CLEAR_LEAD * this.#rival.goal;
  }

  #frameAt(ticks: number): Frame | undefined {
    return this.#takes.get(this.#level)?.frames[ticks];
  }

  get #total(): number {
    // It may be a level that the rival never reached, or one that is not worked out yet.
    return (
      this.#frameAt(this.#ticks - 1)?.total ?? this.#takes.get(this.#level)?.total ?? this.mark ?? 0
    );
  }

  #placeAt(fraction: number): Point | undefined {
    const frame = this.#frameAt(this.#ticks - 1);
    const path = this.#takes.get(this.#level)?.path;
    if (!frame || !path) return undefined;
    const { player } = frame;
    if (player) return pointBetween(player, this.#frameAt(this.#ticks)?.player ?? player, fraction);
    path.moveTo(frame.tick + fraction);
    return path.place;
  }

  draw(
    { status, scene }: Simulation,
    { fraction, seconds, crosshair }: Moment,
    painter: Painter,
  ): void {
    const name = t({ id: `character.${this.#rival.character}` });
    const isShow = status.rounds?.current !== undefined;
    const bob = painter.reducesMotion ? 0 : 5 * Math.sin(3 * seconds);
    const show = ({ x, y }: Point, alpha: number, caption: string): void => {
      painter.pose(this.sprite, x, y + bob, 0, 1, 1, alpha);
      painter.context.globalAlpha = alpha;
      painter.write(caption, NAME, x, y + NAME_BELOW);
      painter.context.globalAlpha = 1;
    };

    if (isShow && this.#ticks === 0) {
      const before = this.#takes.get(status.level);
      const won = before ? (before.frames[0]?.total ?? before.total) : (this.mark ?? 0);
      const { width, height } = this.#field;
      show({ x: WINGS.x * width, y: WINGS.y * height }, 1, `${name} ${won}`);
    }
    // Where a round is won by one press, to show the rival's would give the answer away.
    if (status.phase !== 'playing' || (isShow && status.scheme !== 'steering')) return;
    const place = this.#placeAt(fraction);
    if (place) show(place, alphaAt(place, scene, crosshair), name);
  }
}

/** It fades over whatever it could hide, and most over the player and hazards. */
function alphaAt(place: Point, { player, things }: Scene, crosshair: Point | undefined): number {
  const over = (other: Point | undefined, least: number, radius = 0): number =>
    other ? clamp((distance(place, other) - radius) / FADES_WITHIN, least, ALPHA.most) : ALPHA.most;
  return Math.min(
    over(player ?? crosshair, ALPHA.least, player?.radius),
    ...things.map((thing) =>
      over(thing, thing.role === 'hazard' ? ALPHA.least : ALPHA.overReward, thing.radius),
    ),
  );
}
