// What missions ask of Classic.
import { countCases, countStreak, type Counter } from '../../shared/rules/counts';
import type { Target } from './flock';
import { FIELD } from './tuning';

/** A shot at empty sky has no target. */
export function countShot(counts: Counter, target: Target | undefined): void {
  const isDuck = target?.role === 'reward';
  countStreak(counts, 'hitsInARow', isDuck);
  countStreak(counts, 'smallInARow', target?.kind === 'small');
  countCases(counts, { earlyHits: isDuck && (target.x - FIELD.width / 2) * target.vx < 0 });
}
