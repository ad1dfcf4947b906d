import { act, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { EVENTS, matchOf } from '../support/matches';
import { MemoryStorage } from '../support/memoryStorage';
import { button, heading, link, openArcade } from './openArcade';

const KEY = 'coin-drop-arcade:party';

async function openParty(record) {
  const storage = new MemoryStorage();
  if (record) storage.setItem(KEY, typeof record === 'string' ? record : JSON.stringify(record));
  const arcade = await openArcade('party', { storage });
  await screen.findByRole('link', { name: 'Back' }, { timeout: 10_000 });
  return { ...arcade, stored: () => JSON.parse(storage.getItem(KEY)) };
}

const dialog = (name) => within(screen.getByRole('dialog', { name }));
const rows = (name) =>
  within(screen.getByRole('list', { name }))
    .getAllByRole('listitem')
    .map((row) => row.textContent);

test('from the menu, four presses reach the first turn', async () => {
  const { user, store } = await openArcade();
  await user.click(link('Party'));
  await heading('Showdown');
  await user.click(link('Hot potato'));
  await heading('Party');
  await user.keyboard('{Enter}');
  await heading(/^Pass to ?Penny$/);
  expect(store.getState().run).toBeNull();
  await user.keyboard('{Enter}');
  expect(store.getState().run.setup.mode).toBe('turn');
}, 20_000);

test('characters join and leave by keyboard, and a party takes two', async () => {
  const { user, stored } = await openParty();
  button('Pip').focus();
  await user.keyboard(' ');
  expect(button('Start the party')).toBeDisabled();
  await user.keyboard('{ArrowRight}{ArrowRight}{Enter}');
  expect(button('Bubbles')).toBePressed();
  await user.click(screen.getByRole('radio', { name: '5' }));
  await user.click(button('Start the party'));
  expect(stored()).toMatchObject({
    lives: 5,
    players: [{ character: 'pig' }, { character: 'rubber' }],
  });
});

test('a player’s name and assists are their own, and not the owner’s', async () => {
  const { user, stored, storage } = await openParty();
  await user.click(button('Edit Pip'));
  await user.type(screen.getByRole('textbox', { name: 'Name' }), 'Bartholomew the Great');
  await user.click(screen.getByRole('checkbox', { name: 'Wait for me' }));
  await user.click(screen.getByRole('radio', { name: 'Gamepad' }));
  await user.keyboard('{Escape}');
  expect(button('Edit Bartholomew')).toHaveFocus();
  await user.click(button('Start the party'));
  expect(stored().players).toMatchObject([
    { name: '', assists: { waitForMe: false } },
    { name: 'Bartholomew ', assists: { waitForMe: true, device: 'gamepad' } },
  ]);
  expect([...storage.items.keys()]).toEqual(['coin-drop-arcade:lobby', KEY]);
});

test('a tournament has one to five events', async () => {
  const { user } = await openParty();
  await user.click(screen.getByRole('radio', { name: 'Tournament' }));
  await user.click(button('3 events: change'));
  const boxes = (checked) => screen.getAllByRole('checkbox', { checked });
  await user.click(boxes(false)[0]);
  await user.click(boxes(false)[0]);
  for (const box of boxes(false)) expect(box).toBeDisabled();
  const order = boxes(true).map((box) => box.closest('label').querySelector('mark').textContent);
  expect(order).toEqual(['1', '4', '2', '5', '3']);
  for (const box of boxes(true)) await user.click(box);
  expect(boxes(true)).toHaveLength(1);
  await user.keyboard('{Escape}');
  expect(button('1 event: change')).toHaveFocus();
});

test('a lost round costs a life, and the next card comes by itself', async () => {
  const { user, tab, play } = await openParty(matchOf('potato', 3));
  await user.keyboard('{Enter}');
  await play(() => true);
  await act(async () => tab.wait(15));
  await heading(/^Pass to ?Pip$/);
  expect(screen.getByRole('log')).toHaveTextContent('Penny lost a life!');
  expect(screen.getAllByRole('img', { name: '2 lives' })).toHaveLength(1);
  expect(button('Go!')).toHaveFocus();
});

test('Pause offers no second try, and ending a turn keeps its score', async () => {
  const { user, play } = await openParty(matchOf('tournament', 2));
  await user.keyboard('{Enter}');
  const { total } = await play((status) => status.total > 0);
  await user.keyboard('{Escape}');
  expect(dialog('Paused').queryByRole('button', { name: /Restart|Settings/ })).toBeNull();
  await user.click(button('End my turn'));
  await heading(/^Pass to ?Pip$/);
  expect(rows('Who’s playing?')).toEqual([`Penny ${total}`, 'Pip To play']);
});

test('a turn that is left comes back paused, and is not spent', async () => {
  const { user, play, stored } = await openParty(matchOf('tournament', 2));
  await user.keyboard('{Enter}');
  const { total } = await play((status) => status.total > 0);
  await user.keyboard('{Escape}');
  await user.click(button('Exit'));
  await user.click(await screen.findByRole('link', { name: 'Party has a run to continue' }));
  expect(await screen.findByRole('dialog', { name: 'Paused' })).toHaveTextContent(
    `now scores ${total}.`,
  );
  expect(stored().turns).toEqual([]);
});

test('a character who leaves the lobby and joins again has the same name, also after a reload', async () => {
  const first = await openParty();
  await first.user.click(button('Edit Pip'));
  await first.user.type(screen.getByRole('textbox', { name: 'Name' }), 'Gran');
  await first.user.keyboard('{Escape}');
  await first.user.click(button('Gran'));
  const { user } = await first.reload();
  await user.click(button('Gran'));
  expect(button('Edit Gran')).toBeVisible();
});

test('a switch player’s card scans although the owner’s scan is off', async () => {
  await openParty(matchOf('potato', 2, { assists: [{ oneSwitch: true, scanMilliseconds: 500 }] }));
  const options = button('Options');
  await waitFor(() => expect(options).toHaveFocus(), { timeout: 10_000 });
}, 20_000);

test('a player drops out after being asked, and the turn passes on', async () => {
  const { user } = await openParty(matchOf('potato', 3));
  await user.keyboard('{ArrowDown}{Enter}');
  await user.click(button('Drop out Penny'));
  expect(button('Keep playing')).toHaveFocus();
  await user.keyboard('{ArrowDown}{Enter}');
  await heading(/^Pass to ?Pip$/);
  expect(rows('Who’s playing?')[0]).toBe('Penny Left');
  expect(button('Go!')).toHaveFocus();
});

test('ending the match returns to the lobby with the same players', async () => {
  const { user, stored } = await openParty(matchOf('potato', 3));
  await user.click(button('Options'));
  await user.click(button('End the match'));
  await user.keyboard('{ArrowDown}{Enter}');
  expect(button('Ginger')).toBePressed();
  expect(stored()).toBeNull();
});

const FIRST_EVENT = [
  [0, 50],
  [1, 120],
  [2, 50],
];

test('standings show each place, score and points, and lead on to the next event', async () => {
  const { user } = await openParty(matchOf('tournament', 3, { turns: FIRST_EVENT }));
  expect(rows('Standings')).toEqual([
    '1st Pip 1st with 120 +10 10',
    '2nd Penny 2nd with 50 +7 7',
    '2nd Ginger 2nd with 50 +7 7',
  ]);
  await user.keyboard('{Enter}');
  await heading(/^Pass to ?Pip$/);
  expect(screen.getByText('Event 2 of 3')).toBeVisible();
});

test('the podium names the winner, spares reduced motion its confetti, and rematches in one press', async () => {
  const { user, store, stored } = await openParty(
    matchOf('tournament', 3, { turns: FIRST_EVENT, events: EVENTS.slice(0, 1) }),
  );
  await heading(/^Pip ?wins!$/);
  expect(rows('Final places')[0]).toBe('1st Pip 10 points, 1 win');
  expect(document.querySelector('.confetti')).not.toBeNull();
  act(() => {
    store.getState().changeSettings({ motion: 'reduced' });
  });
  expect(document.querySelector('.confetti')).toBeNull();
  await user.keyboard('{Enter}');
  await heading(/^Pass to ?Pip$/);
  expect(stored().turns).toEqual([]);
});

test('the last podium can be seen again from the lobby, after a reload', async () => {
  const first = await openParty(
    matchOf('tournament', 3, { turns: FIRST_EVENT, events: EVENTS.slice(0, 1) }),
  );
  await first.user.click(button('New party'));
  const { user } = await first.reload();
  await user.click(button('Last podium'));
  expect(rows('Final places')[0]).toBe('1st Pip 10 points, 1 win');
});

test('a damaged match is mentioned, and removed only on request', async () => {
  const { user, storage } = await openParty('{');
  expect(screen.getByText(/The saved match is damaged/)).toBeVisible();
  await user.click(button('Remove it'));
  expect(storage.getItem(KEY)).toBeNull();
});

test('on a result, a gamepad spells a name with directions and one button', async () => {
  const { user, store, play } = await openArcade('coin-drop/play/classic');
  await play();
  await user.click(button('More'));
  expect(screen.queryByRole('button', { name: 'Spell' })).toBeNull();
  act(() => {
    store.getState().noteDevice('gamepad');
  });
  await user.click(await screen.findByRole('button', { name: 'Spell' }, { timeout: 10_000 }));
  const pick = (steps) => user.keyboard(`${'{ArrowRight}'.repeat(steps)}{Enter}`);
  for (const steps of [1, 4, 2, 4, 0, 0]) await pick(steps);
  expect(screen.getByRole('textbox')).toHaveValue('Joa');
  await user.click(button('Delete'));
  await user.keyboard('{Escape}');
  expect(store.getState().settings.name).toBe('Jo');
  expect(button('Spell')).toHaveFocus();
}, 20_000);

test('turns played in another tab are taken up, and not written over', async () => {
  const { user, storage, stored } = await openParty(matchOf('potato', 3));
  storage.setItem(KEY, JSON.stringify(matchOf('potato', 3, { turns: [[0, 1]] })));
  act(() => void window.dispatchEvent(new StorageEvent('storage', { key: KEY })));
  await heading(/^Pass to ?Pip$/);
  await user.keyboard('{Enter}');
  expect(stored().turns).toHaveLength(1);
});
