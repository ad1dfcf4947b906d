import { act, screen, within } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { extraModes, newSetup, versionOf } from '../../src/core/cabinet';
import { cabinetOf, flagship } from '../../src/games/catalogue';
import { dayOf } from '../../src/scores/daily';
import { PREFIX } from '../../src/storage/safeStorage';
import { t, wordsOf } from '../../src/text/translate';
import { gameOf } from '../support/games';
import { blockedStorage, MemoryStorage } from '../support/memoryStorage';
import { savedRun } from '../support/runs';
import { button, heading, link, NOW, openArcade } from './openArcade';

const menuLinks = () =>
  within(screen.getByRole('navigation', { name: 'Main menu' })).getAllByRole('link');

const besideIt = (cabinet) => [
  ...extraModes(cabinet).map(({ id }) => wordsOf(cabinet, id)('name')),
  ...(cabinet.rounds ? ['Practice'] : []),
];

describe.each([
  {
    route: 'prime-time',
    title: 'Prime Time',
    start: 'New Game',
    play: '#/prime-time/play/classic',
  },
  { route: '', title: 'Coin Drop', start: 'New Game', play: '#/coin-drop/play/classic' },
  {
    route: 'coin-collector',
    title: 'Coin Collector',
    start: 'Start',
    play: '#/coin-collector/play/easy',
  },
  {
    route: 'duck-hunter',
    title: 'Duck-Like Object Hunter',
    start: 'New Game',
    play: '#/duck-hunter/play/classic',
  },
])('the menu of $title', ({ route, title, start, play }) => {
  test('offers its entries, and is one press from play', async () => {
    const { user } = await openArcade(route);
    expect(await heading(title)).toBeInTheDocument();
    expect(menuLinks().map((entry) => entry.textContent.trim())).toEqual([
      start,
      ...besideIt(cabinetOf(route) ?? flagship),
      'More games',
      'Party',
      expect.stringMatching(/^Prizes/),
      'High Scores',
      'Rules',
      'Settings',
      'Credits',
      'Exit',
    ]);
    expect(link(start)).toHaveFocus();
    await user.keyboard('{Enter}');
    expect(await screen.findByRole('application')).toHaveFocus();
    expect(location.hash).toBe(play);
  });

  // One component draws every menu, so the others try only a screen of their own and a shared one.
  test.each([
    ['High Scores', 'High Scores'],
    ['Credits', 'Credits'],
    ...(route
      ? []
      : [
          ['Rules', 'Rules'],
          ['Settings', 'Settings'],
          ['Exit', 'Thanks for playing!'],
        ]),
  ])('leads to %s by keyboard, and Escape brings focus back', async (entry, screenTitle) => {
    const { user } = await openArcade(route);
    const target = link(entry);
    for (let presses = 0; presses < 12 && document.activeElement !== target; presses++)
      await user.keyboard('{ArrowDown}');
    await user.keyboard('{Enter}');
    await heading(screenTitle);
    expect(screen.getByRole('main')).toContainElement(document.activeElement);
    expect(document.title).toContain(screenTitle);
    await user.keyboard('{Escape}');
    await heading(title);
    expect(link(entry)).toHaveFocus();
  });
});

test('Tab and the arrows agree, the arrows wrap round, and Space presses', async () => {
  const { user } = await openArcade();
  await user.tab();
  expect(link('Jackpot')).toHaveFocus();
  await user.keyboard('{ArrowUp}{ArrowUp}{ArrowUp}');
  expect(button('Mute')).toHaveFocus();
  await user.keyboard(`${'{ArrowRight}'.repeat(8)} `);
  expect(await heading('Rules')).toHaveFocus();
});

test('each cabinet leads to its game’s menu, with its best on the sign', async () => {
  const { user } = await openArcade('', { runs: [savedRun({ game: 'duck-hunter', score: 1040 })] });
  await user.click(link('More games'));
  await heading('All games');
  expect(link(/^Coin Drop/)).toHaveFocus();
  await user.click(link(/^Duck-Like Object Hunter/));
  await heading('Duck-Like Object Hunter');
  expect(screen.getByText('Best 1,040')).toBeInTheDocument();
  expect(link('New Game')).toHaveFocus();
  expect(link('Party')).toHaveAttribute('href', '#/showdown');
});

test.each([
  [[{ score: 900, playStyle: { speed: 50 } }, { score: 200 }], 'Best $200'],
  [[{ score: 900, playStyle: { speed: 50 } }], 'Best $900 (assisted)'],
  [[{ score: 670, mode: 'jackpot', rules: 3 }], 'Best $670 (Jackpot)'],
  [[{ score: 670, mode: 'jackpot' }], 'Best $670 (Jackpot, earlier rules)'],
  [[{ score: 670, origin: 'challenge' }], 'The game show that rains money'],
])('the best on the sign says where it was set (%#)', async (runs, best) => {
  await openArcade('', { runs: runs.map((run) => savedRun(run)) });
  expect(screen.getByText(best)).toBeInTheDocument();
});

test('the difficulty and the mute are remembered', async () => {
  const { user, storage } = await openArcade('coin-collector');
  await user.click(screen.getByRole('radio', { name: 'Medium' }));
  await user.keyboard('{ArrowRight}');
  await user.click(button('Mute'));
  expect(screen.getByRole('radio', { name: 'Hard' })).toBeChecked();
  expect(link('Start')).toHaveAttribute('href', '#/coin-collector/play/hard');
  expect(JSON.parse(storage.getItem(`${PREFIX}settings`))).toMatchObject({
    muted: true,
    difficulties: { 'coin-collector': 'hard' },
  });
});

test('Daily shows the streak', async () => {
  await openArcade('games', {
    runs: [savedRun({ origin: 'daily', daily: { day: dayOf(NOW), streak: 4 } })],
  });
  expect(link('Daily 4-day streak')).toHaveAttribute('href', '#/daily');
});

test.each(['nowhere', 'coin-drop/play/easy', 'coin-drop/scores/1', '%E0%A4%A'])(
  '#/%s says it is unknown and links home',
  async (route) => {
    await openArcade(route);
    expect(await heading('No such page')).toHaveFocus();
    expect(link('Go home')).toHaveAttribute('href', '#/');
  },
);

test('the Hunter’s rules list the targets with their values, and a sound for each', async () => {
  const { user } = await openArcade('duck-hunter/rules');
  const items = screen.getAllByRole('listitem').map((item) => item.textContent);
  expect(items.slice(0, 4)).toEqual([
    'Rubber duck +10',
    'Tin duck +25',
    'Origami duck +50',
    'Decoy −50',
  ]);
  expect(button('Decoy: a buzz')).not.toBeVisible();
  await user.click(screen.getByText('Sound glossary'));
  expect(button('Decoy: a buzz')).toBeVisible();
});

test('Escape leaves a game that is still loading', async () => {
  vi.spyOn(document.fonts, 'load').mockReturnValueOnce(new Promise(() => {}));
  const { user } = await openArcade('coin-drop/play/classic');
  await user.keyboard('{Escape}');
  expect(await screen.findByRole('link', { name: 'New Game' })).toHaveFocus();
});

describe('notices', () => {
  test('blocked storage', async () => {
    await openArcade('', { openStorage: blockedStorage });
    expect(
      within(screen.getByRole('main')).getByText(/blocking storage, so scores are not being kept/),
    ).toBeInTheDocument();
  });

  test('are announced', async () => {
    await openArcade('', { openStorage: blockedStorage });
    expect(screen.getByRole('log')).toHaveTextContent(/^This browser is blocking storage[^.]*\.$/);
  });

  test('full storage', async () => {
    await openArcade('', {
      storage: Object.assign(new MemoryStorage(), { quota: 0 }),
      runs: [savedRun({ score: 450 })],
    });
    expect(within(screen.getByRole('main')).getByText(/storage is full/)).toBeInTheDocument();
    expect(screen.getByText('Best $450')).toBeInTheDocument();
  });

  test('damaged and newer records', async () => {
    const storage = new MemoryStorage();
    storage.setItem(`${PREFIX}run:a`, '<html>');
    storage.setItem(`${PREFIX}settings`, '{"version":9}');
    await openArcade('', { storage });
    expect(
      within(screen.getByRole('main')).getByText(/Skipped 1 damaged record/),
    ).toBeInTheDocument();
    expect(
      within(screen.getByRole('main')).getByText(/Skipped 1 record from a newer version/),
    ).toBeInTheDocument();
  });

  test('a new version is offered on the menu, never on the field', async () => {
    const { store, user, play } = await openArcade();
    act(() => void store.getState().offerUpdate(() => {}));
    expect(button('Update')).toBeInTheDocument();
    await user.click(link('New Game'));
    for (const wanted of ['countdown', 'playing', 'between']) {
      await play(({ phase }) => phase === wanted);
      expect(screen.getByText('Coins left')).toBeInTheDocument();
      expect(screen.queryByText('Update')).toBeNull();
    }
    await user.keyboard('{Escape}');
    expect(screen.getByRole('dialog')).not.toHaveTextContent('Update');
  });
});

test('Prime Time’s rules show each control beside a round that uses it', async () => {
  await openArcade('prime-time/rules');
  for (const [order, hint] of [
    ['Connect!', /your answer/],
    ['Deliver!', /anywhere at the right moment\./],
    ['Balance!', /steer/],
    ['Fly!', /hold/i],
  ]) {
    const round = await screen.findByText(order, {}, { timeout: 30_000 });
    expect(round.parentElement.querySelectorAll('img[src]')).toHaveLength(2);
    expect(round.closest('li')).toHaveTextContent(hint);
  }
});

test.each(['touch', 'mouse', 'keyboard', 'gamepad'])(
  'each of Prime Time’s controls has a picture of its own by %s',
  async (device) => {
    const { store } = await openArcade('prime-time/rules');
    act(() => void store.setState({ device }));
    const { children } = await screen.findByRole('list', { name: t('rules.controls') });
    const pictures = [...children].map((row) =>
      [...row.querySelectorAll('.gesture img')].map(({ src }) => src).join(' '),
    );
    expect(new Set(pictures).size).toBe(4);
  },
);

test('Prime Time’s rules can still be read when its rounds cannot be fetched', async () => {
  const { cabinet } = gameOf('prime-time', 'practice');
  const version = versionOf(cabinet, newSetup(cabinet, 'practice', 0));
  const load = vi.spyOn(version, 'load').mockRejectedValue(new TypeError('Failed to fetch'));
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => [load, logged].forEach((spy) => spy.mockRestore()));
  await openArcade('prime-time/rules');
  await vi.waitFor(() => expect(logged).toHaveBeenCalled());
  expect(screen.getByRole('heading', { name: /Rules/ })).toBeInTheDocument();
  expect(screen.getByRole('list', { name: t('rules.controls') }).children).toHaveLength(4);
});
