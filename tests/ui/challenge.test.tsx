import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { SKILLS } from '../../src/core/bots/bot';
import { dailySeed, dayOf } from '../../src/scores/daily';
import { decodeLink, encodeLink } from '../../src/sharing/link';
import { recordingOf } from '../../src/storage/replays';
import { cabinets, coinDrop, gameOf } from '../support/games';
import { playedRun } from '../support/runs';
import { button, heading, link, NOW, openArcade } from './openArcade';

const theirs = playedRun(coinDrop, 3, { name: 'Ana' });
const challenge = { ...theirs, recording: recordingOf(theirs), score: theirs.result.score };
const claiming = (score, rest) =>
  encodeLink({ ...theirs, claim: { score, tieBreak: [] }, ...rest });
const main = () => screen.getByRole('main');

/** A bot plays the run on screen to its result. */
async function finish(play, skill) {
  await play(undefined, skill);
  await screen.findByRole('button', { name: 'More' }, { timeout: 10_000 });
}

async function finishAndUnfold(play, skill) {
  await finish(play, skill);
  fireEvent.click(button('More'));
  await screen.findByRole('link', { name: 'Watch' }, { timeout: 10_000 });
}

async function copied() {
  await screen.findByText('Result and link copied.');
  return decodeLink(await navigator.clipboard.readText(), cabinets);
}

test('a card has the name, the score and one button, with the small print folded away', async () => {
  const { user } = await openArcade(`replay/${encodeLink(challenge)}`);
  expect(main()).toHaveTextContent(`Ana scored$${theirs.result.score.toLocaleString('en')}`);
  expect(link('Race the ghost')).toHaveFocus();
  expect(screen.getByText(/proves the score/)).not.toBeVisible();
  await user.keyboard('{ArrowDown}');
  expect(link('Watch')).toHaveFocus();
  await user.click(screen.getByText('The small print'));
  expect(screen.getByText(/proves the score/)).toBeVisible();
});

test('a short link marks its score as the sender’s word, and has nothing to watch', async () => {
  const tally = { won: 2, lost: 1, tied: 0 };
  await openArcade(`replay/${claiming(9000, { tally, answers: 80 })}/watch`);
  expect(main()).toHaveTextContent(
    /\$9,000Sent with no replay.*You trail 1–2.*answers your score of \$80/,
  );
  expect(link('Take it on')).toHaveFocus();
  expect(screen.queryByRole('link', { name: 'Watch' })).toBeNull();
});

test.each([
  [0, undefined, 'Coin Drop, Daily run of Jun 1, 2026', true],
  [-1, -1, 'Coin Drop, Daily run of May 31, 2026', false],
  [-1, 0, 'Coin Drop', false],
])('a seed %i days off, dated %s, is shown as %s', async (seedGap, dateGap, kicker, counts) => {
  const setup = { ...theirs.setup, seed: dailySeed('coin-drop', dayOf(NOW) + seedGap) };
  const day = dateGap === undefined ? undefined : dayOf(NOW) + dateGap;
  await openArcade(`replay/${claiming(50, { setup, day })}`);
  expect(screen.getByText(kicker)).toBeVisible();
  expect(main().textContent.includes('counts as your daily run')).toBe(counts);
});

test('a race says who leads at each moment', async () => {
  const { store, play } = await openArcade(`replay/${encodeLink(challenge)}/race`);
  const status = await play(({ phase }) => phase === 'playing');
  for (const [rivalScore, words] of [
    [90, 'You lead.'],
    [100, 'You are level.'],
    [110, 'You trail.'],
  ]) {
    const report = { ...store.getState().report, status: { ...status, total: 100 }, rivalScore };
    act(() => void store.setState({ report }));
    expect(screen.getByText(words)).toBeInTheDocument();
  }
});

test('Send it back answers on this seed, and a second try is still one race', async () => {
  const tally = { won: 1, lost: 0, tied: 0 };
  const { user, play } = await openArcade(`replay/${claiming(10, { tally })}/race`);
  await finish(play);
  await user.click(button('Race again'));
  await finish(play);
  expect(screen.getByRole('dialog')).toHaveTextContent(/You beat Ana!.*All square at 1–1/);
  expect(button('Send it back')).toHaveFocus();
  expect(screen.queryByLabelText('Name')).toBeNull();
  await user.keyboard('{Enter}');
  expect(screen.getByLabelText('Name')).toHaveAttribute('placeholder', 'to sign your reply');
  expect(button('Send this run')).toHaveFocus();
  await user.keyboard('{Enter}');
  expect(await copied()).toMatchObject({
    setup: theirs.setup,
    tally: { won: 1, lost: 1, tied: 0 },
    answers: 10,
  });
  expect(await screen.findByRole('link', { name: 'Now play for a record' })).toBeVisible();
  expect(button('Send again')).toHaveFocus();
  expect(screen.queryByText('Play a new run to send')).toBeNull();
});

test('or sets a new one, which carries the tally of the race that was lost', async () => {
  const { user, play } = await openArcade(`replay/${claiming(9000)}/race`);
  await finish(play);
  await user.keyboard('{Enter}{ArrowDown}');
  expect(button('Play a new run to send')).toHaveFocus();
  await user.keyboard('{Enter}');
  await finish(play);
  await user.keyboard('{Enter}');
  const { setup, tally, answers } = await copied();
  expect([setup.seed, tally, answers]).toEqual([7, { won: 0, lost: 1, tied: 0 }, undefined]);
});

test('Space in the lines to copy by hand does not start another run', async () => {
  const { user, play } = await openArcade('coin-drop/play/classic');
  await finishAndUnfold(play);
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('Denied'));
  await user.click(button('Share'));
  await user.click(await screen.findByRole('textbox', { name: 'Result and link' }));
  await user.keyboard(' ');
  expect(screen.getByRole('dialog')).toBeVisible();
});

test('a run is watched from its result, to which Escape returns', async () => {
  const { user, play } = await openArcade('coin-drop/play/classic');
  await finishAndUnfold(play);
  const result = screen.getByRole('dialog').firstChild.textContent;
  await user.click(link('Watch'));
  await screen.findByRole('region', { name: 'Replay controls' });
  await user.keyboard('{Escape}');
  expect((await screen.findByRole('dialog')).firstChild.textContent).toBe(result);
  expect(screen.queryByRole('application')).toBeNull();
  await user.keyboard('{Enter}');
  expect(screen.getByRole('application')).toBeInTheDocument();
});

test.each([
  ['coin-drop/scores', async () => heading('High Scores')],
  ['coin-drop/play/classic', (play) => finishAndUnfold(play, SKILLS.novice)],
])('one’s own best is raced from %s, and stays in its place', async (route, arrive) => {
  const best = playedRun(coinDrop, 5, {}, SKILLS.expert);
  const { store, user, play } = await openArcade(route, { runs: [best] });
  await arrive(play);
  link(/^Race (the )?ghost/).focus();
  await user.keyboard('{Enter}');
  await vi.waitFor(() => expect(store.getState().run?.kind).toBe('race'), 10_000);
  await finish(play, SKILLS.novice);
  await heading('Your ghost wins');
  expect(button('Race again')).toHaveFocus();
  expect(store.getState().runs.find(({ rival }) => rival)).toMatchObject({
    origin: 'challenge',
    setup: best.setup,
  });
});

test('beating one’s own ghost leads to a run that counts', async () => {
  const best = playedRun(coinDrop, 5, {}, SKILLS.novice);
  const { play } = await openArcade(`coin-drop/race/${best.id}`, { runs: [best] });
  await finish(play, SKILLS.expert);
  await heading('You beat your ghost!');
  expect(link('Now play for a record')).toHaveFocus();
  expect(link('Now play for a record')).toHaveAttribute('href', '#/coin-drop/play/classic');
});

test('beating one’s own ghost at today’s daily has counted already', async () => {
  const day = dayOf(NOW);
  const daily = { origin: 'daily', daily: { day, streak: 1 } };
  const best = playedRun(coinDrop, dailySeed('coin-drop', day), daily, SKILLS.novice);
  const { play } = await openArcade(`coin-drop/race/${best.id}`, { runs: [best] });
  await finish(play, SKILLS.expert);
  await heading('You beat your ghost!');
  expect(button('Race again')).toHaveFocus();
});

test('a new challenge after a mode without tables is set in one that has them', async () => {
  const setup = gameOf('prime-time', 'practice').setupFor(3);
  const code = claiming(1, { game: 'prime-time', setup });
  const { store, user, play } = await openArcade(`replay/${code}/race`);
  await finish(play, SKILLS.novice);
  await user.click(button('Send it back'));
  await user.click(button('Play a new run to send'));
  expect(store.getState().run).toMatchObject({ kind: 'solo', setup: { mode: 'classic' } });
}, 20_000);

test('a new run to send shows no race', async () => {
  const { user, play } = await openArcade(`replay/${claiming(9000)}/race`);
  await finish(play);
  await user.click(button('Send it back'));
  await user.click(button('Play a new run to send'));
  await play(({ phase }) => phase === 'playing');
  expect(main()).not.toHaveTextContent('Ana');
});

test('a friend with no name is "your friend", and a slowed run says so on its card and its result', async () => {
  const playStyle = { ...theirs.playStyle, speed: 40 };
  const { user, play } = await openArcade(`replay/${claiming(10, { name: '', playStyle })}`);
  expect(screen.getByText('At 40% speed')).toBeVisible();
  await user.click(link('Take it on'));
  await finish(play);
  await heading('You beat your friend!');
  expect(screen.getByRole('dialog')).toHaveTextContent(/A friend \$10At 40% speed/);
});

test('one’s own reply link shows the tally as one’s own', async () => {
  const { user, play } = await openArcade(`replay/${claiming(10)}/race`);
  await finish(play);
  await user.click(button('Send it back'));
  await user.click(button('Send this run'));
  await copied();
  location.hash = /#.*/.exec(await navigator.clipboard.readText())[0];
  await heading('Your own link');
  expect(main()).toHaveTextContent('You lead 1–0');
});

test('a race outlives a reload, is found from the menu with its tally, and goes once it is sent back', async () => {
  const first = await openArcade(
    `replay/${claiming(10, { tally: { won: 2, lost: 0, tied: 0 } })}/race`,
  );
  await finish(first.play);
  const { user } = await first.reload();
  await heading(/^You beat ?Ana ?!$/);
  await user.click(link('Exit'));
  await user.click(await screen.findByRole('link', { name: /^More games.*races to send back/ }));
  await user.click(await screen.findByRole('link', { name: /^Reply 1/ }));
  await user.click(await screen.findByRole('link', { name: /^Ana.*You trail 1–2/ }));
  await user.click(await screen.findByRole('button', { name: 'Send it back' }));
  await user.click(button('Send this run'));
  expect(await copied()).toMatchObject({ tally: { won: 1, lost: 2, tied: 0 }, answers: 10 });
  await user.click(link('Exit'));
  expect(await screen.findByText('No race is waiting to be sent back.')).toBeVisible();
});
