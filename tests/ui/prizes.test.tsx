import { act, screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { findPrize } from '../../src/career/prizes';
import { prizePicture } from '../../src/games/prizePictures';
import { TUNES } from '../../src/games/tunes';
import { KA_CHING } from '../../src/ui/prizes/Till';
import { Tab } from '../support/tab';
import { button, heading, openArcade } from './openArcade';

const priceOf = (id) => findPrize(id).price;
const radio = (name) => screen.getByRole('radio', { name });
const till = () => screen.getByRole('region', { name: 'Try it' });
const pictures = (element) =>
  [...element.querySelectorAll('image')].map((image) => image.getAttribute('href'));

async function openWith(progress, settings = {}, route = 'prizes') {
  const tab = new Tab();
  tab.state.addProgress(progress);
  tab.state.changeSettings(settings);
  tab.crash();
  const arcade = await openArcade(route, { storage: tab.storage });
  if (route === 'prizes')
    await screen.findByRole('region', { name: 'Try it' }, { timeout: 10_000 });
  return arcade;
}

test('by keyboard, a prize is tried on, got and worn with one button, and taken off', async () => {
  const { user, store, sound } = await openWith({ runsPaid: { a: priceOf('boat') + 1 } });
  const play = vi.spyOn(sound, 'play');
  expect(radio(`Party Hat ${priceOf('party')} tickets`)).toBeChecked();
  radio('Hats').focus();
  await user.keyboard('{Tab}{ArrowRight}');
  expect(radio(/Paper Boat/)).toBeChecked();
  expect(pictures(till())).toContain(prizePicture('boat'));
  expect(store.getState().settings.outfit).toEqual({});

  await user.keyboard('{Tab}{Enter}');
  expect(store.getState().progress.bought).toEqual({ boat: priceOf('boat') });
  expect(store.getState().settings.outfit).toEqual({ hat: 'boat' });
  expect(store.getState().announcements.at(-1).text).toBe('You got: Paper Boat! 1 ticket left.');
  expect(play).toHaveBeenCalledWith(KA_CHING);
  expect(radio('Paper Boat Yours, and in use')).toBeChecked();
  expect(document.activeElement).toHaveAttribute('href', '#/coin-drop/play/classic');

  await user.keyboard('{Shift>}{Tab}{/Shift}{ArrowLeft}{ArrowRight}{Tab}');
  expect(button('Take off')).toHaveFocus();
  await user.keyboard('{Enter}');
  expect(store.getState().settings.outfit).toEqual({});
  expect(button('Wear')).toHaveFocus();
});

test('a prize that is too dear says what is missing, debts included, and a rival’s says whom to beat', async () => {
  const { user, store } = await openWith({ runsPaid: { a: 5 }, bought: { sweets: 25 } });
  expect(till()).toHaveTextContent(`Party Hat${priceOf('party') + 20} more tickets to go`);
  await user.click(radio(/Traffic Cone/));
  expect(till()).toHaveTextContent('Beat Spike in Jackpot to win it.');
  expect(within(till()).queryByRole('button')).toBeNull();
  const feats = { 'rival/coin-drop/2': { tickets: 0, run: '' } };
  act(() => void store.getState().addProgress({ feats }));
  await user.click(button('Wear'));
  expect(store.getState().settings.outfit).toEqual({ hat: 'cone' });
});

test('one shelf is open at a time, and says where its prizes show', async () => {
  const { user } = await openWith({});
  await user.click(radio('Crosshairs'));
  const shelf = screen.getByRole('radiogroup', { name: 'Crosshairs' });
  expect(shelf).toHaveAccessibleDescription('In Duck-Like Object Hunter');
  expect(within(shelf).getAllByRole('radio')).toHaveLength(5);
  expect(screen.queryByRole('radio', { name: /Party Hat/ })).toBeNull();
});

test('a tune plays when it is picked, and stops when it is left', async () => {
  const { user, sound } = await openWith({});
  const setMusic = vi.spyOn(sound, 'setMusic');
  await user.click(radio('Tunes'));
  expect(setMusic).toHaveBeenLastCalledWith({ tune: TUNES.disco });
  await user.click(radio('Hats'));
  expect(setMusic).toHaveBeenLastCalledWith(null);
});

test('a switch is taken from a shelf to its prizes, and from a prize to the button', async () => {
  const { user } = await openWith(
    { runsPaid: { a: 999 } },
    { oneSwitch: true, scanMilliseconds: 5000 },
  );
  radio('Trails').focus();
  await user.keyboard(' ');
  expect(radio(/Hearts/)).toHaveFocus();
  await user.keyboard(' ');
  expect(button(/Get it/)).toHaveFocus();
});

test('those who join a party put on the hat', async () => {
  const { user } = await openWith({ bought: { party: 15 } }, { outfit: { hat: 'party' } }, 'party');
  await heading('Party');
  await user.click(button('Ginger'));
  await waitFor(() => expect(pictures(button('Ginger'))).toContain(prizePicture('party')));
});
