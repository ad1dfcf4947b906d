import { act, render, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { SoundSystem } from '../../src/audio/soundSystem';
import { createArcadeStore } from '../../src/store/arcadeStore';
import { ServicesContext } from '../../src/ui/context';
import { ScoreToBeat } from '../../src/ui/play/ScoreToBeat';
import Ringside from '../../src/ui/rivals/Ringside';
import { RivalOutcome } from '../../src/ui/rivals/RivalOutcome';
import { gameOf } from '../support/games';
import { MemoryStorage } from '../support/memoryStorage';
import { beaten } from '../support/rivalTour';
import { savedRun } from '../support/runs';
import { runOf } from '../support/specs';
import { heading, link, openArcade } from './openArcade';

const carnival = gameOf('duck-hunter', 'carnival');
const run = runOf(carnival, 1, { rung: 1 });

/** Penny's score is 7,000. */
function show(element, best) {
  const storage = new MemoryStorage();
  const store = createArcadeStore({ openStorage: () => storage, now: () => 1e12 });
  const said = [];
  store.setState({ announce: (text) => said.push(text) });
  if (best)
    store.getState().saveRun(savedRun({ game: 'duck-hunter', score: best, setup: run.setup }));
  const sound = new SoundSystem(store.getState().settings);
  const { container } = render(
    <ServicesContext value={{ store, sound }}>{element}</ServicesContext>,
  );
  const report = (total, more) =>
    act(() =>
      store.setState({ report: { phase: 'playing', status: { total }, rivalMark: 7000, ...more } }),
    );
  report(0);
  return { container, store, said, report };
}

test('the ladders show who is beaten and who is next, who is one press away', async () => {
  const { store, user, tab } = await openArcade('prizes/rivals');
  await heading('Jackpot');
  await act(() =>
    store
      .getState()
      .addProgress(beaten('coin-drop/1', ...[1, 2, 3, 4, 5].map((rung) => `prime-time/${rung}`))),
  );
  const jackpot = screen.getByRole('region', { name: 'Jackpot' });
  expect(
    within(jackpot)
      .getAllByRole('listitem')
      .map(({ textContent }) => textContent),
  ).toEqual([
    'Bubbles: beaten',
    'Spike: next',
    'Pip: still to come',
    'Ginger: still to come',
    'Caesar: still to come',
  ]);
  expect(jackpot).toHaveTextContent(/Spike scores \$2,000 or more Slow to move.*Prize \w/);
  expect(screen.getByRole('region', { name: 'Prime Time' })).toHaveTextContent(
    'All five are beaten',
  );
  link('Play against Spike in Jackpot').focus();
  await user.keyboard('{Enter}');
  await screen.findByRole('application', {}, { timeout: 10_000 });
  expect(tab.state.run).toMatchObject({ rung: 2, setup: { mode: 'jackpot' } });
});

test('a player with a better score meets the rival first, and then their own best', async () => {
  const { container, report } = show(<ScoreToBeat run={run} />, 50_000);
  await screen.findByText('Beat Penny');
  report(7000);
  expect(container).toHaveTextContent('Beat Penny7,000');
  report(7001);
  expect(container).toHaveTextContent('To beat 50,000');
});

test('a lower best is cheered on the way to the rival', async () => {
  const { container, report, said } = show(<ScoreToBeat run={run} />, 100);
  await screen.findByText('Beat Penny');
  report(200);
  expect(container).toHaveTextContent('Beat Penny7,000');
  expect(said).toEqual(['New record!']);
});

test('a rival says each of its lines once', () => {
  const { container, report, said } = show(<Ringside run={run} />);
  for (const total of [10, 20]) report(total, { hasRivalLed: true });
  expect(container).toHaveTextContent('Not bad, with trotters!');
  for (const total of [8000, 4000, 9000]) report(total, { hasRivalLed: true });
  expect(said).toEqual([
    'Penny leads: “Not bad, with trotters!”',
    'You have passed Penny: “I’ll catch up when pigs fly.”',
  ]);
});

test('it neither teases a newcomer nor repeats itself to a run that comes back', () => {
  const { store, report, said } = show(<Ringside run={run} />);
  act(() => store.setState({ lesson: 'hand' }));
  report(10, { hasRivalLed: true });
  report(8000, { phase: 'paused' });
  report(8100);
  expect(said).toEqual([]);
});

test.each([
  [6500, undefined, /^500 behind Penny\.$/],
  [7000, undefined, /^Level with Penny/],
  [7001, 'this', /^You beat Penny! Prize: \w/],
  [7001, 'another', /^You beat Penny!$/],
])('a result of %i, with the rival beaten by %s run, reads %s', (score, winner, text) => {
  const { container, store } = show(
    <RivalOutcome run={run} saved={savedRun({ id: 'this', score })} />,
  );
  if (winner)
    act(() =>
      store
        .getState()
        .addProgress({ feats: { 'rival/duck-hunter/1': { tickets: 10, run: winner } } }),
    );
  expect(container).toHaveTextContent(text);
});
