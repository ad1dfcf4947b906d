import { readFileSync } from 'node:fs';
import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { encodeLink } from '../../src/sharing/link';
import { MemoryStorage } from '../support/memoryStorage';
import { upgraded } from '../support/runs';
import { begin, control, dialog, eventually, main, pretend, row, visit } from './player';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));
const [golden] = fixture('replays-v1.json');
const [run] = upgraded(fixture('backup-v1.json'));

function visitWithRun(route) {
  const storage = new MemoryStorage();
  storage.setItem(`coin-drop-arcade:run:${run.id}`, JSON.stringify(run));
  return visit(route, { storage });
}

describe('a race', () => {
  test('is lost with fewer dollars, even by passing every level', async () => {
    const player = await begin(`replay/${golden.link}/race`);
    for (const level of [1, 2, 3]) {
      player.until((scene) => scene.level === level && scene.phase === 'playing');
      player.take(['us'], 10);
      expect(main()).toHaveTextContent(`You $${level}00`);
    }
    await player.finish();
    expect(dialog()).toHaveAccessibleName(/^Bot ?wins$/);
    expect(dialog()).toHaveTextContent(/You \$300\s*Bot \$810/);
  });

  test('ends on the ghost’s last score, however early the player stops', async () => {
    await (await begin(`replay/${golden.link}/race`)).finish();
    expect(document.querySelector('.rival')).toHaveTextContent('Bot $810');
  });

  test('is won with more dollars, even by failing level 1', async () => {
    const idle = { ...run, name: 'Ana', recording: { ticks: 1200, moves: [] }, score: 0 };
    await (await begin(`replay/${encodeLink(idle)}/race`)).loseWith(8);
    expect(dialog()).toHaveAccessibleName(/^You beat ?Ana ?!$/);
  });
});

test('a link opens percent-encoded, and says so when it is cut short', async () => {
  const player = await visit();
  location.hash = encodeURIComponent(`/replay/${golden.link.replace(/.{70}/, '$& \n')}`);
  await eventually(() => expect(control('Watch')).toBeVisible());
  await player.go(`replay/${golden.link.slice(0, -9)}`);
  await eventually(() => expect(screen.getByRole('alert')).toHaveTextContent('cut short'));
});

test('a replay from the table can be paused, hurried and scrubbed', async () => {
  const player = await visitWithRun('coin-drop/scores');
  const link = async () => (await row('Total')).querySelector('a');
  await player.user.click(await link());
  await player.started();
  await player.user.click(screen.getByLabelText('4×'));
  const playing = player.advance(2000);
  const position = screen.getByLabelText('Position');
  expect(position).toHaveValue('8');
  await player.press('Pause');
  expect(player.advance(1000)).toEqual({ ...playing, phase: 'paused' });
  fireEvent.change(position, { target: { value: position.max } });
  await eventually(() =>
    expect(document.querySelector('.banner')).toHaveTextContent(
      `End of replay $${run.result.score.toLocaleString('en')}`,
    ),
  );
  fireEvent.change(position, { target: { value: 8 } });
  expect(player.scene.things).toEqual(playing.things);
  await player.user.keyboard('{Escape}');
  expect(await link()).toHaveFocus();
});

test('a replay says how long it is, and steps five seconds either way, as far as its ends', async () => {
  const player = await visitWithRun(`coin-drop/watch/${run.id}`);
  await player.started();
  player.advance(2000);
  await player.press('Pause');
  const position = screen.getByLabelText('Position');
  const length = new Date(position.max * 1000).toISOString().slice(15, 19);
  await player.press('Forward 5 seconds');
  expect(position).toHaveAttribute('aria-valuetext', `0:07 / ${length}`);
  await player.press('Back 5 seconds');
  expect(position).toHaveValue('2');
  await player.press('Back 5 seconds');
  expect(position).toHaveValue('0');
  fireEvent.change(position, { target: { value: position.max - 1 } });
  await player.press('Forward 5 seconds');
  expect(position).toHaveValue(position.max);
});

describe('Share', () => {
  const status = () => screen.getByRole('status');
  const textToSelect = () => eventually(() => screen.getByLabelText('Result and link'));
  const denyClipboard = () =>
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('Denied'));
  const watch = async () => (await visitWithRun(`coin-drop/watch/${run.id}`)).started();

  test('prefers the share sheet, and falls back to text to select', async () => {
    const player = await watch();
    const share = vi.fn<() => unknown>(async () => {});
    pretend(navigator, 'share', share);
    await player.press('Share');
    await eventually(() => expect(status()).toHaveTextContent(/^Challenge shared\.$/));
    delete navigator.share;
    denyClipboard();
    await player.press('Share');
    expect(await textToSelect()).toHaveValue(share.mock.calls[0][0].text);
  });

  test('leaves Copy when its sheet is closed, and then text to select', async () => {
    const player = await watch();
    pretend(navigator, 'share', () => Promise.reject(new DOMException('Closed', 'AbortError')));
    await player.press('Share');
    await player.press('Copy');
    await eventually(() => expect(status()).toHaveTextContent(/^Result and link copied\.$/));
    const copied = await navigator.clipboard.readText();
    // The page is on localhost, which no friend could open.
    expect(copied).toMatch(/Open a challenge:\n#\/replay\/[\w-]+$/);
    denyClipboard();
    await player.press('Copy');
    expect(await textToSelect()).toHaveValue(copied);
  });
});
