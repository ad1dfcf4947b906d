// What missions ask of Night Run.
import { countCases, countStreak } from '../../../shared/rules/counts';
import type { NightEvent, NightRun } from './state';

export function countEvent(run: NightRun, event: NightEvent): void {
  const { counts } = run;
  if (event.type === 'swept') countCases(counts, { mapsSwept: true });
  else if (event.type === 'feverBegan') countCases(counts, { fevers: true });
  else if (event.type === 'trailEnded') countStreak(counts, 'trailsOnAMap', true);
  else if (event.type === 'hurt') countStreak(counts, 'gatesUnhurt', false);
  else if (event.type === 'cleared') {
    countStreak(counts, 'trailsOnAMap', false);
    countStreak(counts, 'gatesUnhurt', true);
    countCases(counts, { gatesOnTheLastLife: run.lives === 1 });
  }
}
