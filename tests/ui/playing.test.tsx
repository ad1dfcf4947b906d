import { act, fireEvent, screen } from '@testing-library/react';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SKILLS } from '../../src/core/bots/bot';
import { goldens } from '../golden/goldens.js';
import { gameOf } from '../support/games';
import { savedRun } from '../support/runs';
import { translatePage } from '../support/translationWatch.js';
import {
  announcements,
  begin,
  control,
  dialog,
  DUCKS,
  eventually,
  field,
  main,
  readout,
  row,
  visit,
} from './player';

const PLAY = 'coin-drop/play/classic';
const HUNTER = 'duck-hunter/play/classic';

const hear = (words) => eventually(() => expect(announcements()).toHaveTextContent(words));

describe('Coin Drop', () => {
  test('a Canadian coin resets the level, and says so', async () => {
    const player = await begin(PLAY);
    player.untilPhase('playing');
    player.take(['us'], 2);
    expect(readout('This level')).toHaveTextContent(/^\$20$/);
    player.take(['canadian'], 1);
    expect(readout('This level')).toHaveTextContent(/^\$0$/);
    await hear('The score is back to $0.');
  });

  test('$90 loses, and Enter starts again', async () => {
    const player = await begin(PLAY);
    await player.loseWith(9);
    expect(dialog()).toHaveTextContent('Level 1 ended at $90, short of the $100 goal.');
    await player.user.keyboard('{Enter}');
    await player.started();
    expect(player.scene).toMatchObject({ phase: 'countdown', level: 1, score: 0 });
  });

  test('$100 passes, and the level in play is not in the saved score', async () => {
    const player = await begin(PLAY);
    player.untilPhase('playing');
    expect(player.take(['us'], 10).score).toBe(100);
    player.untilPhase('between');
    await hear('Level 1 passed $100');
    expect(player.untilPhase('playing').level).toBe(2);
    player.take(['roman'], 1);
    expect((await player.reopen()).runs).toMatchObject([
      { result: { score: 100, outcome: 'unfinished' } },
    ]);
  });
});

describe('Coin Collector', () => {
  const layoutOf = ({ things }) => things.filter(({ kind }) => kind !== 'cat');

  test('the same map again stays out of the tables', async () => {
    const player = await begin('coin-collector/play/easy', { fixedSeed: 3 });
    const map = layoutOf(player.scene);
    const { result } = await player.play(undefined, SKILLS.expert);
    await player.more();
    await player.press('Same map');
    await player.started();
    expect(layoutOf(player.scene)).toEqual(map);
    await player.play(undefined, SKILLS.expert);
    await player.more();
    await player.press('High Scores');
    expect(await row('Easy')).toHaveTextContent(String(result.score));
    expect(await row('Easy', 2)).toHaveTextContent('Empty');
  });

  test('WASD into an obstacle loses, and the result names it', async () => {
    const player = await begin('coin-collector/play/easy');
    const start = player.untilPhase('playing');
    const { x, y } = start.things.find(({ kind }) => kind === 'pothole');
    for (const [key, axis, goal] of [
      [x < start.player.x ? 'a' : 'd', 'x', x],
      [y < start.player.y ? 'w' : 's', 'y', y],
    ]) {
      await player.user.keyboard(`{${key}>}`);
      player.until((now) => now.phase === 'over' || Math.abs(now.player[axis] - goal) < 10, 30);
      await player.user.keyboard(`{/${key}}`);
    }
    await player.finish();
    expect(dialog()).toHaveTextContent('You fell into a pothole.');
  });

  test('time runs out; Restart gives a new map, and Exit leads to the menu', async () => {
    const player = await begin('coin-collector/play/hard', { fixedSeed: undefined });
    const map = layoutOf(player.scene);
    await player.finish();
    expect(dialog()).toHaveTextContent(/The clock ran out.*0 of 30/);
    await player.user.keyboard('{Enter}');
    await player.started();
    expect(layoutOf(player.scene)).not.toEqual(map);
    await player.finish();
    await player.press('Exit');
    await eventually(() => expect(control('Start')).toHaveFocus());
    expect(player.scene).toBeNull();
  });
});

describe('the Hunter', () => {
  test('a full minute is saved; no shortcut fires in a name; Q quits from the end graphic', async () => {
    const player = await begin(HUNTER);
    await player.user.keyboard(' ');
    const { score, secondsLeft } = player.take(DUCKS);
    expect(secondsLeft).toBe(0);
    await player.finish();
    await player.more();
    await player.user.type(screen.getByLabelText('Name'), 'Pip q P{Enter}');
    expect(control('Play again')).toHaveFocus();
    await player.user.keyboard('q');
    await eventually(() => expect(control('New Game')).toHaveFocus());
    await player.press('High Scores');
    expect(await row('Top scores')).toHaveTextContent(
      new RegExp(`Pip q P.*${score.toLocaleString('en')}100%`),
    );
  });

  test('Q quits a round unsaved, also where an AZERTY keyboard has it', async () => {
    const player = await begin(HUNTER);
    await player.user.keyboard(' ');
    expect(player.take(DUCKS, 1).score).toBeGreaterThan(0);
    fireEvent.keyDown(field(), { key: 'q', code: 'KeyA' });
    await eventually(() => expect(control('New Game')).toHaveFocus());
    expect(player.runs).toEqual([]);
  });
});

describe('Prime Time', () => {
  test('a link to a show is raced, and a round that was met can be practised', async () => {
    const golden = goldens.find(({ name }) => name === 'prime-time daily');
    const player = await visit(`replay/${golden.link}`);
    await player.press('Race the ghost');
    const { round } = (await player.started()).untilPhase('playing');
    await player.finish();
    expect(dialog()).toHaveTextContent('Bot wins');

    await player.go('prime-time');
    await player.press('Practice');
    // Those that only version 1 deals are listed and counted once they have been met.
    const { roundsMet } = player.tab.state.progress;
    const latest = gameOf('prime-time', 'practice').rounds.map(({ id }) => `prime-time/${id}`);
    const all = new Set([...latest, ...roundsMet]).size;
    expect(all).toBeGreaterThan(latest.length);
    await eventually(() => expect(main()).toHaveTextContent(`12 of ${all} unlocked.`));
    expect(document.querySelectorAll('.rounds a')).toHaveLength(12);
    await player.press(document.querySelector(`a[href$="/practice/${round}"]`).textContent.trim());
    await player.started();
    expect(player.until(({ level }) => level === 2)).toMatchObject({ round });
  });

  test('a lost microgame leads on to its practice', async () => {
    const player = await begin('prime-time/play/classic');
    const { round } = player.untilPhase('over');
    await player.finish();
    await player.press(/^Practise “.+”$/);
    await player.started();
    expect(location.hash).toBe(`#/prime-time/practice/${round}`);
    expect(player.untilPhase('playing').round).toBe(round);
  });

  test('one switch keeps its own hint in Resist!, where waiting takes a press', async () => {
    const player = await visit('credits');
    player.tab.state.changeSettings({ oneSwitch: true });
    await player.go('prime-time/practice/resist');
    (await player.started()).until(() => player.tab.live.offered.length > 0);
    expect(field()).toHaveAccessibleName(/Press when your choice is lit/);
  });
});

describe('a result', () => {
  test('is a record once the score to beat, which is in view, has been passed aloud', async () => {
    const player = await begin(PLAY, { runs: [savedRun({ score: 20 })] });
    player.untilPhase('playing');
    player.take(['us'], 2);
    expect(screen.getByText('To beat')).toBeVisible();
    player.take(['us'], 1);
    await hear('New record!');
    await player.finish();
    expect(dialog()).toHaveAccessibleName('Game over');
    expect(dialog().querySelector('mark')).toHaveTextContent('New record!');
    expect(dialog().querySelector('img[src*=pig-hurt]')).toBeVisible();
  });

  test('asks no name of a run with no place, and shows the next medal', async () => {
    const runs = [1, 2, 3].map(() => savedRun({ score: 600, levels: [200, 200, 200] }));
    const player = await begin(PLAY, { runs });
    await player.loseWith(1);
    await player.more();
    expect(screen.getByRole('img', { name: '$850 wins silver.' })).toBeVisible();
    expect(screen.queryByLabelText('Name')).toBeNull();
  });

  test('leads from a win in Classic to Jackpot', async () => {
    const player = await begin(PLAY);
    // The first prize would come before anything else.
    act(
      () =>
        void player.tab.state.addProgress({ runsPaid: { earlier: 900 }, bought: { party: 15 } }),
    );
    await player.play(undefined, SKILLS.expert);
    await player.press('Try Jackpot');
    await player.started();
    expect([location.hash, player.scene.multiplier]).toEqual(['#/coin-drop/play/jackpot', 1]);
  });

  test('leads someone who has settled in to today’s daily', async () => {
    const player = await begin(PLAY, { runs: [savedRun(), savedRun(), savedRun()] });
    await player.finish();
    await player.press('Try today’s daily');
    await player.started();
    expect([location.hash, player.tab.state.run.kind]).toEqual(['#/daily/2026-06-01', 'daily']);
    expect(dialog()).toBeNull();
  });
});

test('a daily that crosses midnight keeps its table and starts a streak, and the open menu moves on', async () => {
  let now = new Date(2026, 5, 1, 23, 59).getTime();
  function setDate(day) {
    now = new Date(2026, 5, day, 0, 1).getTime();
    fireEvent.focus(window);
  }
  const player = await begin('coin-drop/daily', { now: () => now });
  player.untilPhase('playing');
  setDate(2);
  await player.loseWith(2);
  await player.more();
  await player.press('High Scores');
  expect(await row('Daily run of Jun 1, 2026')).toHaveTextContent('$20');
  await player.press('Back');
  await player.press('More games');
  expect(control(/^Daily/)).toHaveTextContent('1-day streak');
  setDate(3);
  expect(control(/^Daily/)).not.toHaveTextContent('streak');
});

test('there is one loop and one saved run, although React mounts twice and the route changes fast', async () => {
  const player = await begin(PLAY);
  for (const route of ['coin-drop', HUNTER, 'coin-drop/play/jackpot', PLAY]) await player.go(route);
  await (await player.started()).loseWith(1);
  expect(window.clock.loops).toBe(1);
  const reloaded = await player.reopen();
  await eventually(() => expect(dialog()).toHaveTextContent('Level 1 ended at $10'));
  expect(reloaded.runs).toHaveLength(1);
});

test('a 500 ms frame does not leap', async () => {
  const player = await begin(PLAY);
  const { things, field: box } = player.advance(4000);
  const fallen = player.advance(500, 500).things[0].y - things[0].y;
  expect(fallen).toBeGreaterThan(0);
  expect(fallen).toBeLessThan(box.height * 0.08);
});

test('a translated page keeps up with a Jackpot run', async () => {
  const player = await begin('coin-drop/play/jackpot');
  onTestFinished(translatePage());
  player.untilPhase('playing');
  player.take(['roman'], 3);
  await player.user.click(await player.offer(/No perk/));
  player.advance(100);
  await player.user.click(await player.offer(/Play on/));
  const kept = `$${Math.floor(player.tab.live.simulation.status.total / 2)}`;
  player.untilPhase('countdown');
  await eventually(() => expect(document.querySelector('.banner font')).toBeVisible());
  expect(document.querySelector('.banner')).toHaveTextContent(/^[A-Z][a-z ]+! 3$/);
  await player.finish();
  await player.more();
  await player.user.type(screen.getByLabelText('Name'), 'Rose');
  await player.press('High Scores');
  const best = await row('Jackpot');
  const translated = [...best.querySelectorAll('font')].map(({ textContent }) => textContent);
  expect(best).toHaveTextContent('Rose');
  expect(translated).toContain(kept);
  expect(translated).not.toContain('Rose');
});
