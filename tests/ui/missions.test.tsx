import { act, screen, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { missionsOf } from '../../src/career/missions';
import { featsOf, newFeats, NO_PROGRESS } from '../../src/career/progress';
import { encodeLink } from '../../src/sharing/link';
import { recordingOf } from '../../src/storage/replays';
import { PREFIX } from '../../src/storage/safeStorage';
import { cabinets, coinDrop } from '../support/games';
import { MemoryStorage } from '../support/memoryStorage';
import { playedRun } from '../support/runs';
import { announcements, begin, dialog, eventually, visit } from './player';

const CLASSIC = 'coin-drop/play/classic';
const all = cabinets.flatMap(missionsOf);

const done = ({ tab }) => featsOf(tab.state.progress, 'mission').map(({ id }) => id);
const toast = () => document.querySelector('.mission-toast');
const cards = async () =>
  within(await screen.findByRole('list', { name: 'Your missions' })).getAllByRole('listitem');
const lines = async () => (await cards()).map((card) => card.querySelector('p').textContent);

function storageWith(missions) {
  const storage = new MemoryStorage();
  const feats = newFeats(NO_PROGRESS, 'mission', missions, '');
  storage.setItem(`${PREFIX}progress`, JSON.stringify({ version: 1, feats }));
  return storage;
}

async function withCoins(count, options) {
  const player = await begin(CLASSIC, options);
  player.untilPhase('playing');
  player.take(['us'], count);
  return player;
}

describe('the board', () => {
  test('swaps one card in its place by keyboard, keeps the focus, and remembers', async () => {
    const player = await visit('prizes/missions');
    expect(await lines()).toEqual(['Grab 4 US coins', 'Collect 8 coins', 'Hit 8 rubber ducks']);
    const swap = screen.getByRole('button', { name: 'Swap', description: 'Grab 4 US coins' });
    act(() => swap.focus());
    await player.user.keyboard('{Enter}');
    const after = ['Win 3 rounds', 'Collect 8 coins', 'Hit 8 rubber ducks'];
    expect(await lines()).toEqual(after);
    expect(swap).toHaveFocus();
    expect(announcements()).toHaveTextContent('New mission: Win 3 rounds.');
    await player.reopen();
    expect((await lines()).toSorted()).toEqual(after.toSorted());
  });

  test('starts a mission’s mode with one press', async () => {
    const player = await visit('prizes/missions');
    await cards();
    await player.user.click(screen.getByRole('link', { description: 'Collect 8 coins' }));
    await player.started();
    expect(player.tab.state.run).toMatchObject({ kind: 'solo', setup: { mode: 'easy' } });
  });

  test('offers no swap for the last three', async () => {
    await visit('prizes/missions', { storage: storageWith(all.slice(3)) });
    expect(await cards()).toHaveLength(3);
    expect(screen.queryByRole('button', { name: 'Swap' })).toBeNull();
  });

  test('says when all are done', async () => {
    await visit('prizes/missions', { storage: storageWith(all) });
    await screen.findByRole('heading', { name: `Missions done: ${all.length} of ${all.length}` });
    expect(screen.getByText('Every mission done!')).toBeVisible();
  });
});

describe('in play', () => {
  test('a mission is saved and cheered on the press that finishes it, and on no other', async () => {
    const player = await withCoins(0);
    const writes = vi.spyOn(player.storage, 'setItem');
    const progressWrites = () => writes.mock.calls.filter(([key]) => key.endsWith('progress'));
    player.take(['us'], 3);
    expect([done(player), toast(), progressWrites()]).toEqual([[], null, []]);
    player.take(['us'], 1);
    expect(toast()).toHaveTextContent('Mission done!Grab 4 US coins');
    expect(announcements()).toHaveTextContent('Mission done: Grab 4 US coins. 15 tickets.');
    player.take(['us'], 2);
    expect(progressWrites().map(([, text]) => JSON.parse(text).feats)).toEqual([
      { 'mission/coin-drop/usCoins': { tickets: 15, run: player.tab.state.run.id } },
    ]);
  });

  test('the one that the player set out on is shown at the start, and as it comes nearer', async () => {
    const player = await visit('');
    await player.user.click(screen.getByRole('link', { name: /^Mission/ }));
    (await player.started()).untilPhase('playing');
    expect(toast()).toHaveTextContent(/^Grab 4 US coins$/);
    player.take(['us'], 2);
    expect(toast()).toHaveTextContent('Grab 4 US coins2 of 4');
  });

  test('a reload neither cheers it again nor lets the run finish its replacement', async () => {
    const others = all.filter(({ cabinet }) => cabinet !== coinDrop.cabinet);
    const left = ['usCoins', 'perk', 'walkAway', 'inARow'].map((id) => `coin-drop/${id}`);
    // Swapped away, the row of six is next after the three on offer.
    const storage = storageWith([...others, ...all.filter(({ id }) => !left.includes(id))]);
    let player = await visit('', { storage });
    const missionSwaps = { 'coin-drop/inARow': 1 };
    act(() => void player.tab.state.addProgress({ missionSwaps }));
    await player.go(CLASSIC);
    (await player.started()).untilPhase('playing');
    player.take(['us'], 4);
    player = await (await player.reopen()).started();
    expect(within(dialog()).getByRole('list', { name: 'Missions' })).toHaveTextContent(
      'Grab 4 US coins Mission done!',
    );
    await player.press('Resume');
    player.untilPhase('playing');
    player.take(['us', 'roman'], 4);
    expect(player.tab.live.simulation.status.counts.hitsInARow).toBeGreaterThanOrEqual(6);
    expect([done(player).filter((id) => left.includes(id)), toast()]).toEqual([[left[0]], null]);
  });

  test('Pause shows how near the run is, and leaving keeps that', async () => {
    const player = await withCoins(3);
    await player.press('Pause');
    expect(within(dialog()).getByRole('list', { name: 'Missions' })).toHaveTextContent('3 of 4');
    await player.press('Exit');
    await player.go('prizes/missions');
    expect((await cards())[0]).toHaveTextContent('3 of 4');
  });

  test('a friend’s link finishes one when it is raced, and none when it is watched', async () => {
    const run = playedRun(coinDrop, 3);
    const code = encodeLink({ ...run, recording: recordingOf(run), score: run.result.score });
    const player = await begin(`replay/${code}/watch`);
    player.advance(30_000);
    expect(done(player)).toEqual([]);
    await player.go(`replay/${code}/race`);
    await eventually(() => expect(player.tab.state.run.kind).toBe('race'));
    (await player.started()).untilPhase('playing');
    player.take(['us'], 4);
    expect(done(player)).toEqual(['coin-drop/usCoins']);
  });
});
