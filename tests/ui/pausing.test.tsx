import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import {
  begin,
  control,
  dialog,
  DUCKS,
  eventually,
  main,
  plugInPad,
  pretend,
  readout,
} from './player';

const PLAY = 'coin-drop/play/classic';
const JACKPOT = 'coin-drop/play/jackpot';

test.each([
  ['its button', (player) => player.press('New run'), 'countdown'],
  ['Backspace', (player) => player.user.keyboard('{Backspace}'), 'countdown'],
  ['a gamepad’s X', (_, pad) => pad.tap(2), 'countdown'],
  ['giving up', (player) => player.user.keyboard('{Escape}').then(() => player.press('Give up'))],
])('a level out of reach plays on, and left by %s is saved as if played out', async (...given) => {
  const [, leave, phase] = given;
  const pad = plugInPad();
  const player = await begin(PLAY);
  player.untilPhase('playing');
  player.take(['us'], 10);
  player.until((scene) => scene.level === 2 && scene.phase === 'playing');
  player.take(['us'], 3);
  player.until(() => player.tab.live.simulation.status.stakes?.lostCause);
  expect(main()).toHaveTextContent('$100 is out of reach.');
  expect(player.advance(100).phase).toBe('playing');
  await leave(player, pad);
  expect(player.runs).toMatchObject([{ result: { score: 130, outcome: 'lost' } }]);
  await eventually(() => expect([control('New run'), dialog()]).toEqual([null, null]));
  if (phase) await player.started();
  expect(player.scene?.phase).toBe(phase);
});

test('in a first Jackpot wave Pause speaks of the wave’s money, and in the second of the pot, which a failed wave halves', async () => {
  const player = await begin(JACKPOT);
  async function expectCost(words) {
    await player.user.keyboard('{Escape}');
    expect(control('Give up')).toHaveAccessibleDescription(words);
    await player.user.keyboard('{Escape}');
  }
  player.untilPhase('playing');
  const { score } = player.take(['roman'], 1);
  await expectCost(`If you give up, your last $${score} will not be saved.`);
  player.untilPhase('playing');
  player.take(['roman'], 2);
  await player.user.click(await player.offer(/No perk/));
  const pot = player.tab.live.simulation.status.total;
  player.advance(100);
  await player.user.click(await player.offer(/Play on/));
  player.untilPhase('countdown');
  const kept = Math.floor(pot / 2);
  await expectCost(`If you give up, you keep $${kept} of $${pot}.`);
  await player.finish();
  expect(readout('Pot')).toHaveTextContent(new RegExp(`^\\$${kept}$`));
});

test('in a game of points, Pause speaks of the score', async () => {
  const player = await begin('duck-hunter/play/classic');
  await player.user.keyboard(' ');
  const { score } = player.take(DUCKS, 1);
  await player.user.keyboard('{Escape}');
  expect(control('Give up')).toHaveAccessibleDescription(
    `If you give up, ${score} of this run’s points will not be saved.`,
  );
});

test('New Game says what giving up costs before it does so', async () => {
  const player = await begin('coin-drop/play/classic');
  player.untilPhase('playing');
  player.take(['us'], 3);
  await player.user.keyboard('{Escape}');
  expect(control('Exit')).toHaveAccessibleDescription('Exit keeps this run for later.');
  await player.press('Exit');
  await player.press('New Game');
  await player.started();
  expect(control('Give it up, start again')).toHaveAccessibleDescription(
    'level 1, $30 If you give up, your last $30 will not be saved.',
  );
  await player.press('Give it up, start again');
  expect((await player.started()).scene).toMatchObject({ phase: 'countdown', score: 0 });
});

test('a run in the way of the daily says how long it has left, and what the other button starts', async () => {
  const player = await begin('duck-hunter/play/classic');
  await player.user.keyboard(' ');
  const { secondsLeft } = player.take(DUCKS, 1);
  await player.go('duck-hunter/daily');
  await player.started();
  expect(control('Give it up, play the daily')).toHaveAccessibleDescription(
    new RegExp(`^${secondsLeft} s left`),
  );
});

test('a lower speed applies in mid-run, and marks the run as assisted although it returns to 100%', async () => {
  const player = await begin(PLAY);
  async function setSpeed(value) {
    await player.user.keyboard('{Escape}');
    await player.press('Settings');
    fireEvent.change(await eventually(() => screen.getByLabelText(/^Speed/)), {
      target: { value },
    });
    await player.user.keyboard('{Escape}');
    expect(control('Settings')).toHaveFocus();
    await player.user.keyboard('{Escape}');
    player.untilPhase('playing');
    player.advance(500);
  }
  player.untilPhase('playing');
  player.take(['us'], 1);
  await setSpeed(50);
  await setSpeed(100);
  expect(screen.getByText('Assisted')).toBeInTheDocument();
  await player.finish();
  expect(dialog()).toHaveTextContent('Ranked in the Assisted tables.');
  expect(player.runs).toMatchObject([{ playStyle: { speed: 50 } }]);
});

test('the screen stays awake in play, and may sleep in a pause or at a result', async () => {
  let locks = 0;
  const request = async () => ++locks && { release: () => locks-- };
  pretend(navigator, 'wakeLock', { request });
  const player = await begin('coin-collector/play/easy');
  expect(locks).toBe(1);
  await player.user.keyboard('{Escape}');
  expect(locks).toBe(0);
  await player.user.keyboard('{Escape}');
  player.untilPhase('playing');
  expect(locks).toBe(1);
  await player.finish();
  expect(locks).toBe(0);
});
