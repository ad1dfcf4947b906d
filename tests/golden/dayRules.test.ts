// A failure here means that a past day's daily has changed. Mend the rules: the record never changes.
import { expect, test } from 'vitest';
import { loadRules } from '../../src/core/cabinet';
import { cabinets } from '../../src/games/catalogue';
import { FIRST_DAY, leadingDailyOf, leadingDailyOn } from '../../src/scores/leadingDaily';
import { decodeLink } from '../../src/sharing/link';
import { trace } from './corpus/trace';
import { dayRuleSets, recordedIn } from './dayRules';

test.each(dayRuleSets)(
  '$path plays as `npm run golden` recorded it',
  async ({ cabinet, days, path }) => {
    const recorded = recordedIn(path);
    expect(recorded.map(({ day }) => day)).toEqual(days);
    for (const { day, rule, link, ...outcome } of recorded) {
      const run = decodeLink(link, cabinets);
      expect(leadingDailyOf(cabinet, day).setup).toEqual(run.setup);
      expect(trace(await loadRules(cabinet, run.setup), run), `the rule ${rule}`).toEqual(outcome);
      const usual = await loadRules(cabinet, { ...run.setup, parameters: undefined });
      expect(trace(usual, run).hash, `without the rule ${rule}`).not.toBe(outcome.hash);
    }
  },
);

test('the games lead in the order in which they always have', () => {
  expect(
    [0, 1, 2, 3].map((later) => leadingDailyOn(FIRST_DAY + later, cabinets).cabinet.id),
  ).toEqual(['coin-drop', 'coin-collector', 'duck-hunter', 'prime-time']);
});
