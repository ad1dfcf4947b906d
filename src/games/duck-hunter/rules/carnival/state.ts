import { accuracy } from '../../../../core/aiming';
import type { Standing } from '../../../../core/game';
import type { Point } from '../../../../core/geometry';
import type { Message } from '../../../../core/message';
import { Random, startStream, type RandomState } from '../../../../core/random';
import { createCombo, type Combo, type ComboEvent } from '../../../shared/rules/combo';
import type { Counter } from '../../../shared/rules/counts';
import type { Boss } from './bosses';
import { loadedGun, type Gun, type GunEvent } from './gun';
import type { Pattern } from './patterns';
import type { Target } from './targets';
import { BREAK_TICKS, LIVES, LULL_TICKS, type Kind } from './tuning';
import type { Version } from './versions';
import { planWave, type Wave } from './waves';

export interface Carnival {
  version: Version;
  stream: RandomState;
  tick: number;
  wave: Wave;
  /** Launched, but not yet in the sky. */
  coming: Target[];
  flying: Target[];
  nextId: number;
  ticksToLaunch: number;
  /** The pause before a wave, and what the last one paid at its end. */
  breakTicks: number;
  bonus?: { id: 'clean' | 'boss' | 'start'; points: number };
  /** After a later start: the waves still to be made up for, and what each pays. */
  skipped: { waves: number; points: number };
  gun: Gun;
  combo: Combo;
  lives: number;
  graceTicks: number;
  score: number;
  shotsFired: number;
  shotsOnTarget: number;
  longestLine: number;
  /** What lines have paid, and how many of them a gold cork multiplied. */
  linePoints: number;
  goldLines: number;
  counts: Counter;
  /** Where the run stood when the last wave ended, which leaving it does not lose. */
  saved?: Standing;
  /** The target that untimed play stops for on this tick: to shoot it, or else to reload for its line. */
  offered?: Target;
}

export interface Hit {
  kind: Kind;
  at: Point;
  points: number;
  line: readonly Target[];
  /** What the line and the cork multiplied it by, and whether the cork was gold. */
  times: number;
  isGold: boolean;
}

export type CarnivalEvent = { say?: Message } & (
  | ComboEvent
  | GunEvent
  | { type: 'fired'; shotsLeft: number; at: Point }
  | ({ type: 'taken' } & Hit)
  | { type: 'decoyHit'; kind: Kind; at: Point; points: number }
  | { type: 'emptyShot' | 'lineAhead' | 'escaping' | 'vanished'; at: Point }
  | { type: 'linedUp'; at: Point; count: number }
  | { type: 'escaped'; at: Point; costsLife: boolean }
  | { type: 'launched'; pattern: Pattern; isNew: boolean; at: Point }
  | { type: 'bossArrived' | 'bossBeaten'; design: Boss['design'] }
  | { type: 'waveCleared'; isClean: boolean }
  | { type: 'volley' | 'waveBegan' | 'ended' }
);

export function startCarnival(seed: number, version: Version, start: number): Carnival {
  const stream = startStream(seed, 'carnival');
  const later = start > 1 ? version.laterStart : undefined;
  const wave = planWave(start, version, new Random(stream), later?.warmUp);
  return {
    version,
    stream,
    tick: 0,
    wave,
    coming: [],
    flying: [],
    nextId: 0,
    ticksToLaunch: LULL_TICKS,
    breakTicks: later || wave.boss ? BREAK_TICKS : 0,
    skipped: { waves: start - 1, points: later?.bonuses[start] ?? 0 },
    gun: loadedGun(),
    combo: createCombo(),
    lives: version.lives ?? LIVES,
    graceTicks: 0,
    score: 0,
    shotsFired: 0,
    shotsOnTarget: 0,
    longestLine: 0,
    linePoints: 0,
    goldLines: 0,
    counts: {},
  };
}

export function standingOf({ score, shotsOnTarget, shotsFired }: Carnival): Standing {
  return { score, tieBreak: [accuracy(shotsOnTarget, shotsFired)] };
}
