import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { cabinets, leadingDaily } from '../../src/games/catalogue';
import { dayOf } from '../../src/scores/daily';
import { savedRun } from '../support/runs';
import { button, heading, link, NOW, openArcade } from './openArcade';

const TODAY = dayOf(NOW);
const daily = (game, day, streak, score = 100) =>
  savedRun({ game, score, origin: 'daily', daily: { day, streak } });
const record = () => screen.getByRole('region', { name: 'Your days' });
const played = () => screen.queryAllByText(/: played$/).map(({ textContent }) => textContent);

test('a menu leads to every game’s daily run, with the leading game first and in focus', async () => {
  const { user } = await openArcade('games');
  link('Daily').focus();
  await user.keyboard('{Enter}');
  await heading('Today’s dailies');
  const lead = leadingDaily;
  const links = within(screen.getByRole('navigation', { name: 'Daily runs' })).getAllByRole('link');
  expect(links.map((one) => one.getAttribute('href'))).toEqual(
    [lead, ...cabinets.filter((one) => one !== lead)].map(({ id }) => `#/${id}/daily`),
  );
  expect(links[0]).toHaveFocus();
  expect(record()).toHaveTextContent(/Day streak 0.*Longest 0.*start a streak.*New dailies in \d/);
  await user.keyboard('{Escape}');
  await heading('Coin Drop');
});

test('once the leading game is played, one that is not leads', async () => {
  await openArcade('daily', { runs: [daily('prime-time', TODAY, 1, 7)] });
  expect(link(/^Coin Drop/)).toHaveFocus();
});

test('it shows the one streak, the longest, and what has been played today', async () => {
  const runs = [
    daily('coin-drop', TODAY - 20, 6),
    daily('coin-drop', TODAY - 1, 2),
    daily('duck-hunter', TODAY, 1, 640),
  ];
  await openArcade('daily', { runs });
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
