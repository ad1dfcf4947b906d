import type { Point } from '../../../../core/geometry';
import { message, type Message } from '../../../../core/message';
import type { Scene } from '../../../../core/scene';
import type { Combo, ComboEvent } from '../../../shared/rules/combo';
import type { Counter } from '../../../shared/rules/counts';
import type { Player } from '../player';
import type { Timer } from '../timer';
import type { Loot, NightThing } from './things';
import {
  COINS_TO_OPEN,
  type HazardKind,
  type MapPlan,
  type NightTable,
  type Place,
} from './tuning';
import type { Walls } from './walls';

export interface Mouse extends Player {
  slideTicks: number;
  graceTicks: number;
}

export interface NightMap {
  /** From 1. */
  number: number;
  plan: MapPlan;
  walls: Walls;
  things: NightThing[];
  /** It joins the things when it opens. */
  gate: Loot;
  /** What it adds to the clock. */
  ticksAllowed: number;
  /** How many coins and gems it began with. */
  treasures: number;
}

/** The ways to lose a life. */
export type Mishap = 'cat' | 'explosive' | 'cart' | 'splash' | 'searchlight';
export type NightFate = Mishap | 'timeUp';

export interface NightRun {
  table: NightTable;
  seed: number;
  stage: 'intro' | 'playing' | 'exit';
  /** Until the intro or the exit ends. */
  stageTicks: number;
  map: NightMap;
  /** During the exit. */
  nextMap: NightMap | null;
  mouse: Mouse;
  /** On this map: the coins that count towards its gate, and the trails taken whole. */
  gathered: number;
  wholeTrails: number;
  isGateOpen: boolean;
  /** A dial of `CLOCK_TICKS` ticks. */
  timer: Timer;
  lives: number;
  combo: Combo;
  ticksSinceReward: number;
  cheeseTicks: number;
  score: number;
  /** The score when the last map was cleared. */
  banked: number;
  mapsCleared: number;
  /** What the next gate pays for a later start. */
  startBonus: number;
  counts: Counter;
  fate: NightFate | null;
}

export type NightEvent =
  | ComboEvent
  | ({ say?: Message } & (
      | { type: 'go' | 'cheeseEnded' }
      | { type: 'mapBegan'; number: number; place: Place }
      | { type: 'second'; isUrgent: boolean }
      | {
          type: 'taken';
          kind: 'coin' | 'gem' | 'cheese';
          at: Point;
          points: number;
          seconds: number;
          streak: number;
          /** Its place in a trail that is taken in order. */
          turn?: number;
        }
      | { type: 'catRouted'; at: Point; points: number }
      | { type: 'swept' | 'cleared' | 'trailEnded'; at: Point; points: number; seconds: number }
      | { type: 'startPaid'; points: number }
      | { type: 'trailBroken'; at: Point; rest: Point[] }
      | { type: 'gateOpened' | 'lifeWon'; at: Point }
      | { type: 'blast'; at: Point; rubble: Point[] }
      | { type: 'warned'; kind: HazardKind; at: Point }
      | { type: 'hurt'; kind: Mishap; at: Point }
      | { type: 'ended'; fate: NightFate }
    ));

/** Announces a hazard that is about to act. */
export function warn(kind: HazardKind, { x, y }: Point, events: NightEvent[]): void {
  events.push({ type: 'warned', kind, at: { x, y }, say: message(`warning.${kind}`) });
}

/** How many more coins will open the gate. */
export function coinsToOpen({ gathered }: NightRun): number {
  return Math.max(0, COINS_TO_OPEN - gathered);
}

/** A player sees the walls too. */
export interface NightScene extends Scene {
  walls: Walls;
}

export function sceneOf({ mouse, map: { things, walls } }: NightRun): NightScene {
  return { player: mouse, things, walls };
}

export function wallsIn(scene: Scene | NightScene): Walls {
  return 'walls' in scene ? scene.walls : '';
}
