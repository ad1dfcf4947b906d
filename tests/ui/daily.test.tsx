import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { cabinets } from '../../src/games/catalogue';
import { dayOf, dayOfDate } from '../../src/scores/daily';
import { leadingDailyOn } from '../../src/scores/leadingDaily';
import { stops } from '../../src/ui/navigation/focus';
import { savedRun } from '../support/runs';
import { button, heading, link, NOW, openArcade } from './openArcade';

const TODAY = dayOf(NOW);
const daily = (game, day, streak, score = 100) =>
  savedRun({ game, score, origin: 'daily', daily: { day, streak } });
const record = () => screen.getByRole('region', { name: 'Your days' });
const played = () => screen.queryAllByText(/: played$/).map(({ textContent }) => textContent);

const poster = () => within(screen.getByRole('region', { name: 'Rule of the day' }));
const IN_DECEMBER = { now: () => new Date(2026, 11, 24, 12).getTime() };

test('a menu leads to the leading daily, in focus, with the others folded beneath it', async () => {
  const { user } = await openArcade('games', IN_DECEMBER);
  link(/^Daily/).focus();
  await user.keyboard('{Enter}');
  await heading('Today’s dailies');
  expect(poster().getByRole('heading')).toHaveTextContent('Quiz night');
  expect(link('Play')).toHaveAttribute('href', '#/daily/2026-12-24');
  expect(link('Play')).toHaveFocus();
  expect(
    (await poster().findByText(/^\d+$/, {}, { timeout: 10_000 })).parentElement,
  ).toHaveTextContent(/^Beat Sprocket \d+$/);
  const links = within(screen.getByRole('navigation', { name: 'Daily runs' })).getAllByRole('link');
  expect(links.map((one) => one.getAttribute('href'))).toEqual(
    cabinets.map(({ id }) => `#/${id}/daily`),
  );
  expect(links[0]).not.toBeVisible();
  expect(record()).toHaveTextContent(/Day streak 0.*Longest 0.*start a streak.*New dailies in \d/);
  await user.keyboard('{Escape}');
  await heading('Coin Drop');
});

test('past days are reached by two arrows, so that the calendar adds no stops', async () => {
  const { user } = await openArcade('daily', { now: () => new Date(2026, 11, 3, 12).getTime() });
  await heading('Today’s dailies');
  expect(stops()).toHaveLength(7);
  await user.keyboard('{ArrowLeft}{Enter}{Enter}{Enter}');
  expect(link('Play')).toHaveAttribute('href', '#/daily/2026-12-01');
  expect(button('Day before')).toHaveAttribute('aria-disabled', 'true');
  expect(button('Tuesday, December 1')).toHaveAttribute('aria-pressed', 'true');
  expect(screen.getByText('A past day does not count for the streak.')).toBeVisible();
  await user.click(button('Wednesday, December 2'));
  expect(document.activeElement).toHaveAttribute('href', '#/daily/2026-12-02');
  expect(screen.queryByRole('button', { name: 'Friday, December 4' })).toBeNull();
});

test('High Scores has a table for the leading daily, apart from the plain one', async () => {
  const { cabinet, day, setup } = leadingDailyOn(dayOfDate('2026-12-24'), cabinets);
  const runs = [
    savedRun({ game: cabinet.id, score: 7, origin: 'daily', daily: { day }, mode: 'daily' }),
    savedRun({ game: cabinet.id, score: 23, origin: 'daily', daily: { day }, setup }),
  ];
  await openArcade(`${cabinet.id}/scores`, { ...IN_DECEMBER, runs });
  const scoresIn = async (name) =>
    within(await screen.findByRole('table', { name }))
      .getAllByText(/^(7|23)$/)
      .map(({ textContent }) => textContent);
  expect(await scoresIn('Today’s daily run: Quiz night')).toEqual(['23']);
  expect(await scoresIn('Today’s daily run')).toEqual(['7']);
});

test('it shows the one streak, the longest, and what has been played today', async () => {
  const runs = [
    daily('coin-drop', TODAY - 20, 6),
    daily('coin-drop', TODAY - 1, 2),
    daily('duck-hunter', TODAY, 1, 640),
  ];
  const { user } = await openArcade('daily', { runs });
  await user.click(await screen.findByText('More dailies for today'));
  expect(record()).toHaveTextContent(/Day streak 3.*Longest 6.*Today is in the bank/);
  expect(link('Duck-Like Object Hunter Today’s best 640 Try again')).toBeVisible();
  expect(link('Coin Drop Not played yet Play')).toBeVisible();
});

test('the calendar turns by keyboard, from this month back to the first that was played', async () => {
  const { user } = await openArcade('daily', { runs: [daily('coin-drop', TODAY - 10, 2)] });
  expect(played()).toEqual([]);
  button('Earlier month').focus();
  await user.keyboard('{Enter}{Enter}');
  await heading('May 2026');
  expect(played()).toHaveLength(2);
  await user.keyboard('{ArrowRight}{Enter}{Enter}');
  await heading('June 2026');
  expect(button('Later month')).toHaveAttribute('aria-disabled', 'true');
});

test('a menu’s ticket counts the days of other games', async () => {
  await openArcade('games', { runs: [daily('duck-hunter', TODAY - 1, 5)] });
  expect(link(/^Daily/)).toHaveTextContent('5-day streak');
});
