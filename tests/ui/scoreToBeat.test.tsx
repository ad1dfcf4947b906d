import { act, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { SoundSystem } from '../../src/audio/soundSystem';
import { createArcadeStore } from '../../src/store/arcadeStore';
import { ServicesContext } from '../../src/ui/context';
import { ScoreToBeat } from '../../src/ui/play/ScoreToBeat';
import { coinDrop } from '../support/games';
import { MemoryStorage } from '../support/memoryStorage';
import { savedRun } from '../support/runs';
import { specFor } from '../support/specs';

/** The best is $100, and $300 with assists. */
function play(spec, status, wasAssisted = false) {
  const storage = new MemoryStorage();
  const store = createArcadeStore({ openStorage: () => storage, now: () => 1e12 });
  const own = savedRun({ score: 100 });
  const slowed = { ...savedRun({ score: 300 }), id: 'slow', manner: { ...own.manner, speed: 50 } };
  for (const run of [own, slowed]) store.getState().saveRun(run);
  const { container } = render(
    <ServicesContext value={{ store, sound: new SoundSystem(store.getState().settings) }}>
      <ScoreToBeat spec={specFor(coinDrop, 1, { origin: 'fresh', ...spec })} />
    </ServicesContext>,
  );
  act(() => store.setState({ progress: { status, wasAssisted } }));
  return container;
}

test('passing the best is an event', () => {
  expect(play({}, { total: 110 })).toHaveTextContent('Record! $110');
});

test('the score to beat fills as the run nears it', () => {
  expect(play({}, { total: 40 }).firstChild).toHaveStyle({ backgroundSize: '40% 0.3rem' });
});

test('a total that is at stake is no best yet', () => {
  play({}, { total: 110, result: { score: 45 }, costOfLeaving: { id: 'leavingHalves' } });
  expect(screen.queryByText('Record!')).toBeNull();
});

test('a run that turns assisted is measured against that league', () => {
  expect(play({}, { total: 110 }, true)).toHaveTextContent('$300');
});

test('a guest is not shown the owner’s best', () => {
  expect(play({ guest: { speed: 100 } }, { total: 110 })).toBeEmptyDOMElement();
});
