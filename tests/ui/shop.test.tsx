import { screen, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scan } from '../../src/ui/navigation/scan';
import { jackpot } from '../games/coin-drop/machineTable';
import { isFirstShop, isFullShop, jackpotLeftAt } from '../support/jackpotTour';
import { MemoryStorage } from '../support/memoryStorage';
import { announcements, begin, control, dialog, eventually, field, plugInPad, row } from './player';

const buttonsOf = (name) => within(screen.getByRole('group', { name })).getAllByRole('button');
const pressed = (name) => buttonsOf(name).map(({ ariaPressed }) => ariaPressed === 'true');

async function atShop(isThere, options) {
  const record = await jackpotLeftAt(jackpot.cabinet, isThere, options);
  const storage = new MemoryStorage();
  storage.setItem('coin-drop-arcade:suspended:left', JSON.stringify(record));
  const player = await begin('coin-drop/run/left', { storage });
  await player.press('Resume');
  await player.offer(/Walk away/);
  return player;
}

test('two presses take the free perk into the next wave, and walking away saves the pot', async () => {
  const player = await begin('coin-drop/play/jackpot');
  player.untilPhase('playing');
  expect(player.scene.perks).toEqual([]);
  player.take(['roman'], 3);
  await player.offer(/Walk away/);
  const [first, second] = buttonsOf('Pick a perk');
  expect(first).toHaveFocus();
  expect(announcements()).toHaveTextContent(
    /Next goal.*lose \$.*Free\. Picked.*Play on.*Walk away/,
  );
  const { id } = player.tab.live.offered[1];

  await player.user.keyboard('{ArrowDown}{Enter}');
  player.advance(50);
  expect(pressed('Pick a perk')).toEqual([false, true, false]);
  expect(second).toBeInTheDocument();
  expect(control(/Play on/)).toHaveFocus();
  await player.user.keyboard('{Enter}');
  expect(player.untilPhase('playing')).toMatchObject({ level: 2, perks: [id] });
  expect(field()).toHaveFocus();

  player.take(['us', 'roman', 'bag', 'link']);
  await player.user.click(await player.offer(/Walk away/));
  const pot = player.tab.live.simulation.status.total;
  await player.finish();
  await player.more();
  expect(within(dialog()).getByAltText(jackpot.words(`choice.${id}`))).toBeVisible();
  await player.press('High Scores');
  expect(await row('Jackpot')).toHaveTextContent(`$${pot.toLocaleString('en')}`);
});

test('with five perks the shop says which one a purchase sells, and another can be marked', async () => {
  const player = await atShop(isFullShop);
  const before = player.scene.perks;
  await player.user.click(control(/Replaces|Breaks up/));
  player.advance(50);
  const slot = pressed('Your perks').indexOf(false);
  await player.user.click(buttonsOf('Your perks')[slot]);
  player.advance(50);
  const name = jackpot.words(`choice.${before[slot]}`);
  expect(screen.getByText(/^You sell/, { selector: 'b' })).toHaveTextContent(
    `You sell ${name} for $`,
  );
  await player.user.click(control(/Play on/));
  const { perks } = player.untilPhase('countdown');
  expect(perks.map((id, index) => id === before[index])).toEqual(
    before.map((_, index) => index !== slot),
  );
});

test('a pick survives a pause and a reload, and Pause explains the perks that are held', async () => {
  let player = await atShop(isFullShop);
  await player.user.click(buttonsOf('Pick a perk')[2]);
  player.advance(50);
  await player.user.keyboard('{Escape}');
  await player.user.click(screen.getByText('Your perks'));
  const perks = within(dialog()).getByText('Your perks').parentElement;
  expect(within(perks).getAllByRole('listitem')).toHaveLength(5);
  player = await (await player.reopen()).started();
  await player.press('Resume');
  await player.offer(/Walk away/);
  expect(pressed('Pick a perk')).toEqual([false, false, true]);
  expect(buttonsOf('Pick a perk')[2]).toHaveFocus();
});

test('one switch visits every offer that the pot can pay for, and a gamepad picks one', async () => {
  const pad = plugInPad();
  const player = await atShop(isFullShop);
  const { state } = player.tab.live.simulation;
  state.shop.offers[0].price = 10 * state.pot;
  await player.user.click(control(/No perk/));
  player.advance(50);
  const [barred, ...open] = document.querySelectorAll('.shop button');
  expect(barred).toHaveAttribute('aria-disabled', 'true');

  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const scanning = new AbortController();
  scan(1000, scanning.signal);
  barred.focus();
  const visited = open.map(() => vi.advanceTimersByTime(1000) && document.activeElement);
  scanning.abort();
  vi.useRealTimers();
  expect(visited).toEqual(open);

  open[0].focus();
  pad.set(0, true);
  await eventually(() =>
    expect(player.advance(20) && open[0]).toHaveAttribute('aria-pressed', 'true'),
  );
});

test('in untimed play the shop gives way to the choices, and focus follows', async () => {
  const player = await atShop(isFirstShop, { untimed: true });
  await player.user.click(control(/Play on/));
  player.untilPhase('playing');
  await player.offer(new RegExp(jackpot.words('choice.skip')));
  expect(screen.getByRole('group', { name: 'Your move' })).toContainElement(document.activeElement);
  expect(player.scene.phase).toBe('playing');
});
