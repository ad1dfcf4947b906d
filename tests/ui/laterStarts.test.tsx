import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { SKILLS } from '../../src/core/bots/bot';
import { loadRules } from '../../src/core/cabinet';
import { encodeLink } from '../../src/sharing/link';
import { recordingOf } from '../../src/storage/replays';
import { gameOf } from '../support/games';
import { playedRun, savedRun } from '../support/runs';
import { begin, visit } from './player';

const carnival = gameOf('duck-hunter', 'carnival');
const earlier = (score) =>
  savedRun({ game: 'duck-hunter', mode: 'carnival', score, tieBreak: [1] });
const offered = () =>
  screen.queryAllByRole('link', { name: /^From / }).map((link) => link.textContent);

async function startPlaying(player) {
  await player.started();
  if (player.scene.phase === 'waiting') await player.user.keyboard(' ');
  return player.untilPhase('playing');
}

test.each([
  [12_000, []],
  [35_000, ['From wave 6']],
  [80_000, ['From wave 6', 'From wave 11']],
])(
  'after a best of %i the hall offers %j, and the menu still starts at the beginning',
  async (score, starts) => {
    const player = await visit('games', { runs: [earlier(score)] });
    expect(offered()).toEqual(starts);
    await player.press(/^Duck-Like/);
    await player.press('Carnival');
    expect((await startPlaying(player)).level).toBe(1);
  },
);

test('a later start enters the ordinary table, and Play again keeps it', async () => {
  const player = await visit('games', { runs: [earlier(35_000)] });
  await player.press('From wave 6');
  expect((await startPlaying(player)).level).toBe(6);
  player.take(['medium', 'small'], 1);
  await player.finish();
  const { result } = player.runs.find(({ setup }) => setup.parameters?.start === 6);
  await player.press('Play again');
  expect((await startPlaying(player)).level).toBe(6);
  await player.go('duck-hunter/scores');
  const [table] = await screen.findAllByRole('table', { name: /^Carnival/ });
  expect(table.rows[1]).toHaveTextContent(result.score.toLocaleString('en'));
});

test('a later start says what it pays, but not over the start picture', async () => {
  const player = await begin('duck-hunter/play/carnival/6');
  const banner = () => document.querySelector('.stage').textContent;
  expect(banner()).not.toContain('5 waves pay');
  await player.user.keyboard(' ');
  player.advance(100);
  expect(banner()).toContain('5 waves pay +18,000 each');
});

test('a later start is continued where it was left', async () => {
  const player = await begin('duck-hunter/play/carnival/11');
  await startPlaying(player);
  const { score } = player.take(['large', 'medium'], 1);
  const again = await (await player.reopen()).started();
  expect(again.scene).toMatchObject({ phase: 'paused', level: 11, score });
  expect(score).toBeGreaterThan(0);
});

test('a later start with no move in it makes way for a new run without asking', async () => {
  const player = await begin('coin-collector/play/night/4');
  player.advance(500);
  await player.go('coin-collector');
  await player.go('coin-collector/play/night');
  expect((await player.started()).scene).toMatchObject({ phase: 'countdown', level: 1 });
});

test.each(['watch', 'race'])('a link carries the start, to %s', async (activity) => {
  const setup = { ...carnival.setupFor(3), parameters: { start: 6 } };
  const game = {
    ...carnival,
    ...(await loadRules(carnival.cabinet, setup)),
    setupFor: () => setup,
  };
  const run = playedRun(game, 3, {}, SKILLS.novice);
  const code = encodeLink({ ...run, recording: recordingOf(run), score: run.result.score });
  const player = await begin(`replay/${code}/${activity}`);
  expect(player.scene.level).toBe(6);
});
