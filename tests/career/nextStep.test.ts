import { expect, test } from 'vitest';
import { nextStepAfter } from '../../src/career/nextStep';
import { nextThing } from '../../src/career/nextThing';
import { nextPrize } from '../../src/career/prizes';
import { NO_PROGRESS } from '../../src/career/progress';
import { cabinetOf } from '../../src/games/catalogue';
import { leadingDailyOn } from '../../src/scores/leadingDaily';
import { cabinets } from '../support/games';
import { savedRun } from '../support/runs';

const TODAY = 20_800;
const few = () => [savedRun(), savedRun(), savedRun()];

function playedToday() {
  const { cabinet, setup } = leadingDailyOn(TODAY, cabinets);
  return savedRun({ game: cabinet.id, setup, origin: 'daily', daily: { day: TODAY } });
}

function stepAfter(run, { earlier = [], progress = {}, ending = {} } = {}) {
  const career = {
    runs: [...earlier, run],
    progress: { ...NO_PROGRESS, ...progress },
    today: TODAY,
  };
  return nextStepAfter(run, ending, career, cabinetOf(run.game), cabinets);
}

const won = (game, mode) => savedRun({ game, mode, outcome: 'won' });

test.each([
  ['Medium after an easy win', won('coin-collector', 'easy'), [], { to: 'mode', mode: 'medium' }],
  ['Jackpot after Classic', won('coin-drop', 'classic'), [], { to: 'mode', mode: 'jackpot' }],
  [
    'no mode that has been tried',
    won('coin-drop', 'classic'),
    [savedRun({ mode: 'jackpot' })],
    { to: 'mission' },
  ],
  [
    'a newcomer a mission of the same game',
    savedRun(),
    [],
    { to: 'mission', mission: { cabinet: { id: 'coin-drop' } } },
  ],
  ['the daily after a few runs', savedRun(), few(), { to: 'daily', daily: { day: TODAY } }],
  ['no daily that has been played', playedToday(), few(), { to: 'mission' }],
])('a result offers %s', (_, run, earlier, step) => {
  expect(stepAfter(run, { earlier })).toMatchObject(step);
});

test.each([
  ['classic', { to: 'practice', round: 'catch' }],
  ['practice', { to: 'mission' }],
])('a %s run that ends on a lost microgame offers %o', (mode, step) => {
  const run = savedRun({ game: 'prime-time', mode, score: 12 });
  expect(stepAfter(run, { ending: { culprit: 'catch' } })).toMatchObject(step);
});

test('a later start is offered by the run that opens it, and by no later one', () => {
  const [first, second] = [1, 2].map(() =>
    savedRun({ game: 'duck-hunter', mode: 'carnival', score: 35_000 }),
  );
  expect(stepAfter(first)).toEqual({ to: 'start', mode: 'carnival', start: 6 });
  expect(stepAfter(second, { earlier: [first] }).to).toBe('mission');
});

test('the counter is offered by the run that brings a prize within reach, and not to someone saving up', () => {
  const run = savedRun();
  const bought = { [nextPrize(NO_PROGRESS).id]: 0 };
  const { price } = nextPrize({ ...NO_PROGRESS, bought });
  const withEarlier = (earlier) =>
    stepAfter(run, { progress: { bought, runsPaid: { earlier, [run.id]: 5 } } }).to;
  expect([price - 6, price - 5, price].map(withEarlier)).toEqual(['mission', 'prize', 'mission']);
});

test('the host offers a run to continue, then the daily, then a mission', () => {
  const offered = (runs, suspended = []) =>
    nextThing({ runs, suspended, progress: NO_PROGRESS, today: TODAY }, cabinets, cabinets[0]).to;
  expect(offered([])).toBe('mission');
  expect(offered(few(), [{ game: cabinets[0].id, kind: 'solo' }])).toBe('continue');
  expect(offered(few(), [{ game: cabinets[1].id, kind: 'solo' }])).toBe('daily');
  expect(offered([...few(), playedToday()])).toBe('mission');
});
