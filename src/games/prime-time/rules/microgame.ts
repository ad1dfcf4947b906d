import type { Bot, Skill } from '../../../core/bots/bot';
import type { Choice } from '../../../core/game';
import type { Point } from '../../../core/geometry';
import type { Input } from '../../../core/input';
import type { Message } from '../../../core/message';
import { Random } from '../../../core/random';
import type { Scene } from '../../../core/scene';

export type Tier = 1 | 2 | 3;
export type Outcome = 'won' | 'lost';

/** A microgame keeps its own time, in seconds at the first pace, so it never thinks about pace. */
export interface Clock {
  time: number;
  /** How much of that time one tick takes. A speed times `dt` is a velocity for the scene. */
  dt: number;
}

/** Emits an effect: one of the view's sounds. With a place, it sparkles there too. */
export type Emit = (name: string, at?: Point) => void;

/** One small set of rules. Like all rules, it changes only its state, by exact arithmetic. */
export interface Microgame<State = unknown> {
  id: string;
  scheme: 'button' | 'holding' | 'picking' | 'steering';
  /** The length of its fuse, in whole beats: 8 to 12, or more for a boss. */
  beats: number;
  isBoss?: boolean;
  whenTimeIsUp: Outcome;
  /** Any press loses it. */
  isHandsOff?: boolean;
  /** It cannot be played from sounds alone, so for a player by ear the clock stops. */
  needsWords: boolean;
  start(tier: Tier, random: Random): State;
  /** One tick. It returns the outcome as soon as there is one, and is then stepped no more. */
  step(state: State, input: Input, clock: Clock, emit: Emit): Outcome | undefined;
  /**
   * All that might be pressed is a `target`, right or wrong, so that keys and sounds give nothing
   * away. A `value` above 0 marks what a person who sees the picture would know to be right.
   */
  scene(state: State): Scene;
  /** What the picture shows as the round opens, for a player who cannot see it. */
  describe(state: State): Message;
  /** For untimed play. Their words tell what is there, never what to do. */
  choices(state: State, clock: Clock): readonly Choice[];
  /** For steering: where to head now, or the player's own place to wait. Lessons and play by ear lead there. */
  goalOf?(scene: Scene): Point | undefined;
  createBot(skill: Skill, random: Random): Bot;
}
