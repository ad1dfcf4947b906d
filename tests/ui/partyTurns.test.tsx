import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { matchOf } from '../support/matches';
import { MemoryStorage } from '../support/memoryStorage';
import { control, dialog, eventually, REWARDS, visit } from './player';

const title = () => document.querySelector('h1');
const PARTY = 'coin-drop-arcade:party';

async function go(player, name) {
  await eventually(() => expect(title()).toHaveTextContent(`Pass to ${name}`));
  await player.press('Go!');
  await player.started();
}

function visitParty(match) {
  const storage = new MemoryStorage();
  storage.setItem(PARTY, JSON.stringify(match));
  return visit('party', { storage });
}

test('a party of three plays a tournament through a reload, and the owner’s saves stay as they were', async () => {
  const assists = [{}, {}, { waitForMe: true }];
  const events = [{ game: 'coin-drop', mode: 'classic' }];
  const first = await visitParty(matchOf('tournament', 3, { assists, events }));
  first.tab.state.changeSettings({ name: 'Owner' });
  const before = Object.fromEntries(first.storage.items);

  await go(first, 'Penny');
  first.untilPhase('playing');
  first.take(['us'], 1);
  first.untilPhase('over');
  first.advance(600);
  await eventually(() => expect(dialog()).toHaveTextContent('Penny $10'));
  await first.press('Continue');

  await go(first, 'Pip');
  first.untilPhase('playing');
  const { score } = first.take(REWARDS, 4);
  const player = await (await first.reopen()).started();
  expect(player.scene).toMatchObject({ phase: 'paused', score });
  await player.press('End my turn');

  await go(player, 'Ginger');
  await player.offer('Take');
  await player.user.keyboard('{Escape}');
  await player.press('End my turn');

  expect(screen.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual(
    [/1st Pip.* 10$/, /2nd Penny.* 7$/, /3rd Ginger.* 5$/].map((row) => expect.stringMatching(row)),
  );
  await player.press('To the podium');
  expect(title()).toHaveTextContent('Pip wins!');
  await player.user.keyboard('{Enter}');
  expect(title()).toHaveTextContent('Pass to Pip');
  expect(Object.fromEntries(player.storage.items)).toEqual({
    ...before,
    'coin-drop-arcade:lobby': expect.any(String),
    [PARTY]: expect.any(String),
  });
});

test('Hot potato finishes its lap, so players who all lose their last life in it share the win', async () => {
  const player = await visitParty(matchOf('potato', 3, { lives: 1 }));
  await eventually(() => expect(control('Go!')).toBeVisible());
  while (!control('Rematch')) {
    await player.press('Go!');
    (await player.started()).untilPhase('over');
    player.advance(800);
    await eventually(() => expect(control(/^(Go!|Rematch)$/)).toBeVisible());
  }
  expect(title()).toHaveTextContent('A shared win!');
  expect([...player.storage.items.keys()]).toEqual([PARTY]);
});

test('each turn runs at its own player’s speed, and a switch player’s is scanned', async () => {
  const assists = [{ speed: 50 }, { oneSwitch: true, scanMilliseconds: 500 }];
  const events = [{ game: 'duck-hunter', mode: 'classic' }];
  const player = await visitParty(matchOf('tournament', 3, { assists, events }));
  const page = document.documentElement;
  await go(player, 'Penny');
  player.untilPhase('playing');
  expect(Math.round(player.advance(8000).secondsLeft)).toBe(56);
  await player.user.keyboard('q');
  await player.press('End my turn');

  expect(page).toHaveAttribute('data-device', 'switch');
  await go(player, 'Pip');
  await player.offer(/^(Shoot|Skip|Start)/);
  await eventually(() => expect(control('Pause')).toHaveFocus());
  await player.user.keyboard('{Escape}');
  await player.press('End my turn');
  expect(title()).toHaveTextContent('Pass to Ginger');
  expect(page).not.toHaveAttribute('data-device', 'switch');
});
