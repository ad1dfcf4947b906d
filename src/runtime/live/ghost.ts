import { finalScore, type Game } from '../../core/game';
import { lengthOf, type Point, type Size } from '../../core/geometry';
import { clamp } from '../../core/math';
import { Tape, type Recording } from '../../core/recording';
import { Simulation } from '../../core/simulation';
import type { Painter, Sprite } from '../../core/view';
import ghost from '../../graphics/art/ghost.svg';
import { still } from '../../graphics/sprites';
import { PointerPath } from '../replay/pointerPath';

export const GHOST: Sprite = { ...still(ghost, 96), wearer: 'rival' };
const FADES_WITHIN = 200;
const ALPHA = { least: 0.15, most: 0.8 };

/** A rival's recording, played beside the live run. */
export class Ghost {
  readonly #simulation: Simulation;
  readonly #tape: Tape;
  readonly #path: PointerPath;
  readonly #ticks: number;

  constructor(game: Game, seed: number, recording: Recording, field: Size) {
    this.#simulation = new Simulation(game, seed);
    this.#tape = new Tape(recording);
    this.#path = new PointerPath(recording, field);
    this.#ticks = recording.ticks;
  }

  get score(): number {
    const { status } = this.#simulation;
    return this.#isDone ? finalScore(status) : status.total;
  }

  get #isDone(): boolean {
    return this.#simulation.tick >= this.#ticks;
  }

  /** Levels last as long as their play makes them, so the ghost waits or hurries to start each together. */
  keepUpWith(level: number, isNewLevel: boolean): void {
    const simulation = this.#simulation;
    if (!isNewLevel && simulation.status.level === level) this.#step();
    while (!this.#isDone && simulation.status.level < level) this.#step();
  }

  /** The race is over for the player, so the rival's last score is the one to show. */
  finish(): void {
    while (!this.#isDone) this.#step();
  }

  #step(): void {
    if (!this.#isDone) this.#simulation.step(this.#tape.inputAt(this.#simulation.tick));
  }

  /** It fades near the live player, so as never to hide them. */
  draw(fraction: number, live: Point | undefined, painter: Painter): void {
    if (this.#isDone) return;
    const { scene, tick } = this.#simulation;
    const { player } = scene;
    this.#path.moveTo(tick + fraction);
    const x = player ? player.x + player.vx * fraction : this.#path.place.x;
    const y = player ? player.y + player.vy * fraction : this.#path.place.y;
    const apart = live ? lengthOf(live.x - x, live.y - y) : Infinity;
    painter.pose(GHOST, x, y, 0, 1, 1, clamp(apart / FADES_WITHIN, ALPHA.least, ALPHA.most));
  }
}
