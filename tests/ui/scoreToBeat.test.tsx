import { act, render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { SoundSystem } from '../../src/audio/soundSystem';
import { createArcadeStore } from '../../src/store/arcadeStore';
import { ServicesContext } from '../../src/ui/context';
import { ScoreToBeat } from '../../src/ui/play/ScoreToBeat';
import { coinDrop, gameOf } from '../support/games';
import { MemoryStorage } from '../support/memoryStorage';
import { savedRun } from '../support/runs';
import { runOf } from '../support/specs';
import { Table } from '../support/table';

const jackpot = gameOf('coin-drop', 'jackpot');

/** The best is $100, and $300 with assists. */
function play(changes, status, wasAssisted = false, game = coinDrop) {
  const storage = new MemoryStorage();
  const store = createArcadeStore({ openStorage: () => storage, now: () => 1e12 });
  const setup = game.setupFor(1);
  const own = savedRun({ score: 100, setup });
  const slowed = {
    ...savedRun({ score: 300 }),
    id: 'slow',
    playStyle: { ...own.playStyle, speed: 50 },
  };
  for (const run of [own, slowed]) store.getState().saveRun(run);
  const { container } = render(
    <ServicesContext value={{ store, sound: new SoundSystem(store.getState().settings) }}>
      <ScoreToBeat run={runOf(game, 1, changes)} />
    </ServicesContext>,
  );
  act(() => store.setState({ report: { status, wasAssisted } }));
  return container;
}

test('passing the best is an event', () => {
  expect(play({}, { total: 110 })).toHaveTextContent('Record! $110');
});

test('the score to beat fills as the run nears it', () => {
  expect(play({}, { total: 40 }).firstChild).toHaveStyle({ backgroundSize: '40% 2px' });
});

test.each([
  ['money that is not yet in the pot is no record', 0, 'playing', 'To beat $100', false],
  ['nor is it beside a small pot', 90, 'playing', 'To beat $100', false],
  ['a pot at stake counts for its safe half', 150, 'playing', 'Safe $75', false],
  ['which can be a record itself', 6640, 'playing', 'Safe $3,320', true],
  ['between waves all of the pot counts', 150, 'between', 'Record! $150', true],
])('in Jackpot %s', (_, pot, phase, text, isRecord) => {
  const { state } = new Table(jackpot);
  state.wave.tally.score = 110;
  Object.assign(state, { pot, phase, finished: pot > 0 ? [state.wave.tally] : [] });
  const shown = play({}, jackpot.status(state), false, jackpot);
  expect(shown.textContent).toBe(text);
  expect(shown.querySelector('.passed') !== null).toBe(isRecord);
});

test('a run that turns assisted is measured against that league', () => {
  expect(play({}, { total: 110 }, true)).toHaveTextContent('$300');
});

test('a guest is not shown the owner’s best', () => {
  expect(play({ kind: 'turn' }, { total: 110 })).toBeEmptyDOMElement();
});
