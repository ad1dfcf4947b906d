import { act, fireEvent, screen } from '@testing-library/react';
import { describe, expect, onTestFinished, test } from 'vitest';
import { recordingOf } from '../../src/storage/replays';
import { wordsOf } from '../../src/text/translate';
import { MemoryStorage } from '../support/memoryStorage';
import { tableOf } from '../support/showdown';
import { button, heading, link } from './openArcade';
import { announcements, control, dialog, eventually, field, pretend, visit } from './player';

const KEY = 'coin-drop-arcade:showdown';
const key = (letter) => ({
  hand: { kind: 'key', code: `Key${letter}`, label: letter },
  handicap: 0,
});
const pad = (index) => ({ hand: { kind: 'pad', index }, handicap: 0 });
const BOT = { handicap: 0 };
const TWO_KEYS = [key('A'), key('L'), null, null];

async function open(record, settings) {
  const storage = new MemoryStorage();
  if (record) storage.setItem(KEY, typeof record === 'string' ? record : JSON.stringify(record));
  const player = await visit('showdown', { storage });
  if (settings) await act(async () => player.store.getState().changeSettings(settings));
  await eventually(() => document.querySelector('h1').isConnected);
  return Object.assign(player, { stored: () => JSON.parse(storage.getItem(KEY)) });
}

async function staged(player) {
  await eventually(() => expect(player.scene).not.toBeNull());
  player.advance(1);
  return player;
}

async function playing(seats) {
  const player = await open(tableOf(0, seats));
  await player.press('Start');
  return staged(player);
}

const holders = () =>
  [...document.querySelectorAll('.seat small')].map(({ textContent }) => textContent);
const FREE = 'Press to join';
const seatsIn = ({ scene }) => scene.seats.map(({ seat }) => seat);

function plugInPads(count) {
  const pads = Array.from({ length: count }, (_, index) => ({
    index,
    mapping: 'standard',
    connected: true,
    axes: [0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  }));
  pretend(navigator, 'getGamepads', () => pads.map((one) => (one.connected ? one : null)));
  // Whatever reads gamepads does so when one connects.
  const poll = () => fireEvent(window, new Event('gamepadconnected'));
  async function tap(index, which = 0) {
    window.clock.beforePress();
    for (const pressed of [true, false]) {
      pads[index].buttons[which].pressed = pressed;
      poll();
    }
    await act(() => new Promise((resolve) => setTimeout(resolve)));
  }
  function plug(index, connected) {
    pads[index].connected = connected;
    poll();
  }
  return { tap, plug };
}

describe('the lobby', () => {
  test('from the menu, one person is playing three bots within 15 seconds', async () => {
    const player = await visit('');
    await player.press('Party');
    await heading('Showdown');
    await player.user.keyboard('{Enter}f');
    expect(announcements()).toHaveTextContent('Penny, Key F, blue circle');
    expect(button('Play the bots')).toHaveFocus();
    await player.user.keyboard('{Enter}');
    await staged(player);
    expect(field()).toHaveFocus();
    expect(player.advance(7000)).toMatchObject({ phase: 'playing', seats: { length: 4 } });
    expect(player.scene.round).toEqual(expect.any(String));
  });

  test('letters and Space join once each, and the Space that joins presses nothing', async () => {
    const { user } = await open();
    await user.keyboard('qqp {Control>}c{/Control}1');
    expect(holders()).toEqual(['Key Q', 'Key P', 'Space', FREE]);
    expect(button('Start')).toHaveFocus();
  });

  test('bots are marked, and give way to people', async () => {
    const { user } = await open(tableOf(0, [key('A'), null, key('B'), key('C')]));
    await user.click(button('Add a bot as Pip'));
    expect(button('Pip, Bot, pink triangle')).toBeVisible();
    await user.keyboard('xy');
    expect(holders()).toEqual(['Key A', 'Key X', 'Key B', 'Key C']);
    await user.click(button('Remove Penny'));
    expect(button('Add a bot as Penny')).toHaveFocus();
  });

  test('a screen reader’s click on a seat gives it Space, and a pointer its corner', async () => {
    const { user } = await open();
    fireEvent.click(button(`Bubbles, ${FREE}, green square`));
    await user.click(button(`Pip, ${FREE}, pink triangle`));
    expect(holders()).toEqual([FREE, 'This corner', 'Space', FREE]);
  });

  test('a switch joins with its first press, and starts with its second', async () => {
    const player = await open(null, { oneSwitch: true, scanMilliseconds: 5000 });
    await act(() => import('../../src/ui/navigation/scan'));
    await player.user.keyboard('{Enter}');
    expect(holders()[0]).toBe('Space');
    await player.user.keyboard('{Enter}');
    expect(seatsIn(await staged(player))).toHaveLength(4);
  });

  test('each gamepad joins with its first press, and then works the menus', async () => {
    const pads = plugInPads(3);
    const player = await open();
    for (const index of [2, 0, 1]) await pads.tap(index);
    expect(holders()).toEqual(['Gamepad 3', 'Gamepad 1', 'Gamepad 2', FREE]);
    await pads.tap(0);
    expect(seatsIn(await staged(player))).toEqual([0, 1, 2]);
  });

  test('seats, handicaps and options survive a reload, and go into the match', async () => {
    const first = await open();
    await first.user.keyboard('al');
    await first.press('Boost for Pip in every game: none');
    await first.press('Options');
    await first.user.click(screen.getByLabelText('Only games by ear'));
    fireEvent.change(screen.getByLabelText('Speed'), { target: { value: 50 } });
    const player = await first.reopen();
    await eventually(() => control('Boost for Pip in every game: some').isConnected);
    await player.press('Start');
    (await staged(player)).untilPhase('playing');
    const ticksKept = () => (
      act(() => player.controller.session.pause()),
      first.stored().match.replay.ticks
    );
    const before = ticksKept();
    await player.press('Resume');
    player.untilPhase('playing');
    player.advance(2000);
    expect(ticksKept() - before).toBe(60);
    expect(first.stored().match.parameters).toEqual({ seats: '01--', byEar: 1 });
  });

  test('leads to the matches by turns, and they lead back', async () => {
    const player = await open();
    await player.press('Tournament');
    await heading('Party');
    expect(screen.getByLabelText('Tournament')).toBeChecked();
    expect(link('Showdown: all at once')).toHaveAttribute('href', '#/showdown');
  });

  test.each([
    ['damaged', '{', /is damaged/],
    ['newer', JSON.stringify({ version: 2 }), /newer version/],
  ])('a record that is %s is told of, and left as it is', async (_, text, notice) => {
    const { user, storage } = await open(text);
    await user.keyboard('a');
    expect(screen.getByText(notice)).toBeVisible();
    expect([holders()[0], storage.getItem(KEY)]).toEqual(['Key A', text]);
  });
});

describe('a match', () => {
  test('Escape pauses and resumes, and no letter is a shortcut', async () => {
    const player = await playing([key('P'), key('Q'), key('I'), key('R')]);
    player.untilPhase('playing');
    await player.user.keyboard('pqirm');
    expect(player.advance(100).phase).toBe('playing');
    await player.user.keyboard('{Escape}p');
    expect(dialog()).toHaveAccessibleName('Paused');
    await player.user.keyboard('{Escape}');
    expect(dialog()).toBeNull();
  });

  test('the pause and the count after it name the game and its button', async () => {
    const player = await playing(TWO_KEYS);
    const words = wordsOf({ id: 'showdown' });
    const { round } = player.untilPhase('playing');
    const line = `${words(`${round}.name`)}: ${words(`${round}.button`)}`;
    await player.user.keyboard('{Escape}');
    expect(dialog()).toHaveTextContent(line);
    await player.press('Resume');
    player.advance(100);
    expect(document.querySelector('.banner')).toHaveTextContent(line);
  });

  test('a hand that is still pressing does not undo another’s pause', async () => {
    const player = await playing([
      { ...BOT, hand: { kind: 'key', code: 'Space', label: 'Space' } },
      key('L'),
      null,
      null,
    ]);
    player.untilPhase('playing');
    window.clock.rest = 150;
    await player.user.keyboard('  {Escape}    ');
    window.clock.rest = 1000;
    expect(dialog()).toHaveAccessibleName('Paused');
  });

  test('a gamepad that leaves pauses it, and another takes the seat back', async () => {
    const pads = plugInPads(3);
    const player = await playing([pad(0), pad(1), null, null]);
    player.untilPhase('playing');
    pads.plug(2, false);
    expect(player.scene.phase).toBe('playing');
    pads.plug(1, false);
    expect(dialog()).toHaveTextContent('No gamepad for Pip.');
    pads.plug(2, true);
    await pads.tap(2);
    expect(holders()).toEqual(['Gamepad 1', 'Gamepad 3', FREE, FREE]);
    await pads.tap(2, 9);
    expect(dialog()).toBeNull();
  });

  test('someone joins between games, but not during one', async () => {
    const player = await playing(TWO_KEYS);
    player.untilPhase('playing');
    await player.user.keyboard('x');
    player.untilPhase('between');
    expect(seatsIn(player)).toEqual([0, 1]);
    await player.user.keyboard('x');
    player.untilPhase('playing');
    await player.user.keyboard('x');
    player.until(({ level }) => level === 3);
    expect(seatsIn(player)).toEqual([0, 1, 2]);
  });

  test('a key that was hit by mistake gives its seat up after a game', async () => {
    const player = await playing(TWO_KEYS);
    await player.user.keyboard('ss');
    player.untilPhase('playing');
    expect(seatsIn(player)).toEqual([0, 1, 2]);
    player.until(({ level }) => level === 2);
    player.advance(100);
    expect(seatsIn(player)).toEqual([0, 1]);
  });

  test('a stray key in the last verdict is not on the podium, nor in the rematch', async () => {
    const player = await playing([BOT, BOT, key('A'), null]);
    player.until(({ seats }) => {
      const [best, second] = seats.map(({ score }) => score).toSorted((one, other) => other - one);
      return best >= 5 && best > second;
    });
    await player.user.keyboard('s');
    expect(player.stored().seats[3]).toEqual(key('S'));
    player.untilPhase('over');
    player.advance(600);
    await heading(/wins!$/);
    expect(screen.getByRole('list', { name: 'Final places' }).children).toHaveLength(3);
    expect(player.stored().seats[3]).toBeNull();
  });

  test('a bystander’s Enter takes no seat, and a hand on Ctrl pauses in place of losing presses', async () => {
    const player = await playing(TWO_KEYS);
    await player.user.keyboard('{Enter}');
    expect(player.advance(100).seats).toHaveLength(2);
    await player.user.keyboard('{Control>}a{/Control}');
    expect(dialog()).toHaveAccessibleName('Paused');
  });

  test('it waits for a gamepad that is gone before it begins, whose press then resumes nothing', async () => {
    const pads = plugInPads(2);
    pads.plug(1, false);
    const player = await playing([pad(0), pad(1), null, null]);
    expect(dialog()).toHaveTextContent('No gamepad for Pip.');
    pads.plug(1, true);
    await pads.tap(1);
    expect(player.scene.phase).toBe('paused');
    await pads.tap(1);
    expect(dialog()).toBeNull();
  });

  test('a switch pauses by a long hold between games', async () => {
    const player = await playing(TWO_KEYS);
    await act(async () => player.store.getState().changeSettings({ oneSwitch: true }));
    await player.user.keyboard('{ >}');
    await eventually(() => expect(dialog()).toHaveAccessibleName('Paused'));
  });

  test('a pause lets go of people’s buttons, and not of the bots’', async () => {
    const player = await playing([key('A'), BOT, null, null]);
    await player.user.keyboard('{Escape}');
    await player.press('Resume');
    player.advance(3500);
    await player.user.keyboard('{Escape}');
    const { moves } = recordingOf(player.stored().match, true);
    expect(new Set(moves.map((move) => move.button.seat))).toEqual(new Set([0]));
  });

  test('someone leaves from the pause, while two are left', async () => {
    const player = await playing([key('A'), key('L'), BOT, null]);
    await player.user.keyboard('{Escape}');
    await player.press('Remove Penny');
    expect(button('Remove Pip')).toBeDisabled();
    await player.press('Resume');
    expect(player.untilPhase('playing').seats.map(({ seat }) => seat)).toEqual([1, 2]);
  });

  test('comes back paused after a reload, and so does its podium; nothing else is stored', async () => {
    const first = await playing([BOT, BOT, null, key('A')]);
    const left = first.until(({ level, phase }) => level === 3 && phase === 'playing');
    const second = await staged(await first.reopen());
    expect(second.scene).toMatchObject({ phase: 'paused', round: left.round, seats: left.seats });
    await second.press('Resume');
    second.untilPhase('over');
    second.advance(600);
    const { textContent } = await heading(/wins!$/);
    const third = await second.reopen();
    expect(await heading(/wins!$/)).toHaveTextContent(textContent);
    expect(screen.getByRole('list', { name: 'Final places' })).toHaveTextContent(
      /Bot, [5-9] stars/,
    );
    expect([...third.storage.items.keys()]).toEqual([KEY]);

    await third.user.keyboard('{Enter}');
    expect((await staged(third)).scene).toMatchObject({
      level: 1,
      seats: [{ score: 0 }, { score: 0 }, { score: 0 }],
    });
  });

  test('one that another tab has played on is taken up, and not written over', async () => {
    const player = await playing(TWO_KEYS);
    const elsewhere = tableOf(3000, TWO_KEYS);
    player.storage.setItem(KEY, JSON.stringify(elsewhere));
    player.advance(3000);
    await eventually(() => expect(player.scene.phase).toBe('paused'));
    expect(player.stored()).toEqual(elsewhere);
  });

  test('ending it leads to the lobby, with the same seats', async () => {
    const player = await playing(TWO_KEYS);
    await player.press('Pause');
    await player.press('End the match');
    expect(holders()).toEqual(['Key A', 'Key L', FREE, FREE]);
    expect(player.stored().match).toBeUndefined();
  });
});

describe('the podium', () => {
  const ended = tableOf(Infinity, [
    key('A'),
    pad(0),
    { hand: { kind: 'corner', seat: 2 }, handicap: 0 },
    BOT,
  ]);
  const isRematch = (player) => player.stored().match.replay?.ticks !== ended.match.replay.ticks;
  const tapAt = ({ user }, clientX, clientY) =>
    user.pointer({
      keys: '[TouchA]',
      target: document.querySelector('main'),
      coords: { clientX, clientY },
    });

  async function podium(rest) {
    const player = await open(ended);
    await screen.findByText('Press your button for a rematch.');
    window.clock.rest = rest;
    onTestFinished(() => void (window.clock.rest = 1000));
    return player;
  }

  test.each([
    ['key', (player) => player.user.keyboard('a')],
    ['gamepad', (_, pads) => pads.tap(0, 3)],
    ['corner', (player) => tapAt(player, innerWidth - 9, 9)],
  ])('a seat’s %s begins the rematch, once every hand has rested', async (_, press) => {
    const pads = plugInPads(1);
    const player = await podium(200);
    for (let tap = 0; tap < 20; tap++) await press(player, pads);
    expect(isRematch(player)).toBe(false);
    window.clock.rest = 1000;
    await press(player, pads);
    expect(isRematch(player)).toBe(true);
  });

  test('a press before it has been seen begins nothing', async () => {
    const player = await podium(700);
    await player.user.keyboard('a');
    expect(isRematch(player)).toBe(false);
  });

  test('nor does a key or a corner that has no seat', async () => {
    const player = await podium(2000);
    await player.user.keyboard('x');
    await tapAt(player, 9, 9);
    expect(isRematch(player)).toBe(false);
  });
});
