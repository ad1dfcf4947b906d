import { expect, test } from 'vitest';
import { cabinets } from '../../src/games/catalogue';
import { dayOfDate } from '../../src/scores/daily';
import {
  aboutRule,
  FIRST_DAY,
  isDailyOf,
  leadingDailyOf,
  leadingDailyOn,
  nameOfRule,
} from '../../src/scores/leadingDaily';
import { whatIsUnknown } from '../../src/storage/runFormat';
import { addressOfDaily, parseRoute } from '../../src/store/routes';
import { t } from '../../src/text/translate';
import { wordsLoaded } from '../support/words';

await wordsLoaded;

const EVE = dayOfDate('2026-12-24');
const daysFrom = (first, count) => Array.from({ length: count }, (_, index) => first + index);
const month = daysFrom(EVE, 36).map((day) => leadingDailyOn(day, cabinets));

test('the games take turns, and no rule comes twice in 36 days', () => {
  expect(new Set(month.slice(0, 4).map(({ cabinet }) => cabinet)).size).toBe(4);
  expect(new Set(month.map(({ cabinet, rule }) => `${cabinet.id} ${rule}`)).size).toBe(36);
});

test('every rule has its words, and is a setup that can be read', () => {
  for (const { cabinet, setup, rule } of month) {
    expect(t(nameOfRule(cabinet, rule))).not.toBe(t(aboutRule(cabinet, rule)));
    expect(whatIsUnknown(cabinet.id, setup, cabinets)).toBeNull();
  }
});

test('a rule that its version does not have is refused', () => {
  const { cabinet, setup } = leadingDailyOn(EVE, cabinets);
  for (const change of [
    { parameters: { rule: 'toString' } },
    { parameters: { ...setup.parameters, start: 4 } },
    { mode: cabinet.dailyMode, rules: 1 },
  ])
    expect(whatIsUnknown(cabinet.id, { ...setup, ...change }, cabinets)?.id).toBe(
      'unreadable.parameters',
    );
});

test('a game that is shown alone leads every day, with the run that it has among the others', () => {
  const { cabinet, setup } = leadingDailyOn(EVE, cabinets);
  expect(leadingDailyOn(EVE, [cabinet]).setup).toEqual(setup);
  const alone = daysFrom(EVE, 9).map((day) => leadingDailyOn(day, [cabinet]));
  expect(alone.every((daily) => daily.cabinet === cabinet)).toBe(true);
  expect(new Set(alone.map(({ rule }) => rule)).size).toBe(9);
});

test('later rules, and a later game, leave the days before them as they were', () => {
  const dayRules = { firstDay: EVE + 36, goals: { encore: 1 } };
  const [show, ...others] = cabinets[3].modes;
  const next = { ...show.versions[0], dayRules };
  const updated = {
    ...cabinets[3],
    modes: [{ ...show, versions: [...show.versions, next] }, ...others],
  };
  const added = { ...updated, id: 'pinball', modes: [{ ...show, versions: [next] }] };
  const later = [...cabinets.slice(0, 3), updated, added];
  expect(month.map(({ day }) => leadingDailyOn(day, later).setup)).toEqual(
    month.map(({ setup }) => setup),
  );
  expect(leadingDailyOf(updated, EVE + 36).setup).toMatchObject({
    rules: show.versions.length + 1,
    parameters: { rule: 'encore' },
  });
});

test('a layout is a day’s only with that day’s seed and rule', () => {
  const { cabinet, setup } = leadingDailyOn(EVE, cabinets);
  expect(isDailyOf(cabinet, setup, EVE)).toBe(true);
  expect(isDailyOf(cabinet, setup, EVE + 36)).toBe(false);
  expect(isDailyOf(cabinet, { ...setup, parameters: undefined }, EVE)).toBe(false);
});

test('a date is an address', () => {
  expect(addressOfDaily(FIRST_DAY)).toBe('#/daily/2026-12-01');
  expect(parseRoute('#/daily/2026-12-24/?from=chat')).toEqual({ screen: 'leadingDaily', day: EVE });
});

test.each([
  '2026-02-30',
  '2026-13-01',
  '2026-12',
  '24-12-2026',
  '1969-12-31',
  'soon',
  '2026-12-24/x',
])('%s is no day', (date) => {
  expect(parseRoute(`#/daily/${date}`)).toEqual({ screen: 'leadingDaily', day: undefined });
});
