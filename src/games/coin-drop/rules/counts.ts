// What missions ask of Classic.
import { countCases, countStreak, type Counter } from '../../shared/rules/counts';
import { hasMetGoal, type Level, type LevelEvent } from './level';
import { FIELD } from './tuning';

export function countGrab(counts: Counter, event: LevelEvent): void {
  const isTaken = event.type === 'taken';
  countStreak(counts, 'hitsInARow', isTaken);
  if (isTaken && event.kind !== 'clock')
    countCases(counts, { highGrabs: event.at.y < FIELD.height / 2 });
}

export function countLevel(counts: Counter, level: Level): void {
  if (!hasMetGoal(level)) return;
  const { plan, tally, wiped } = level;
  const { 'taken.us': us = 0, 'taken.roman': roman = 0 } = tally.taken;
  countCases(counts, {
    levelsWithNoRoman: roman === 0,
    levelsWithNoUs: us === 0,
    levelsWithEveryRoman: roman === plan.roman,
    levelsWithEveryCoin: roman === plan.roman && us === plan.us + plan.clockAdds && wiped === 0,
    levelsOnTheGoal: tally.score === plan.goal,
    levelsAfterAWipe: wiped > 0,
    cleanLevels: tally.presses === tally.grabs,
  });
}
