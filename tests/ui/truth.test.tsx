import { act, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { SoundSystem } from '../../src/audio/soundSystem';
import { createServices } from '../../src/controller/services';
import { createMap } from '../../src/games/coin-collector/rules/night/maps';
import { enterMap } from '../../src/games/coin-collector/rules/night/nightRun';
import { createArcadeStore } from '../../src/store/arcadeStore';
import { ServicesContext } from '../../src/ui/context';
import { Lesson } from '../../src/ui/play/Lesson';
import ReplayStage from '../../src/ui/replay/ReplayStage';
import { coinDrop, gameOf, seeds } from '../support/games';
import { MemoryStorage } from '../support/memoryStorage';
import { runOf } from '../support/specs';
import { Table } from '../support/table';
import { openArcade } from './openArcade';

function show(element, report) {
  const store = createArcadeStore({ openStorage: () => new MemoryStorage(), now: () => 1e12 });
  const { container } = render(
    <ServicesContext value={createServices(store, new SoundSystem(store.getState().settings))}>
      {element}
    </ServicesContext>,
  );
  act(() => store.setState({ report }));
  return container;
}

test('Jackpot’s rules neither show nor sound the clock, which Classic’s do', async () => {
  const { user } = await openArcade('coin-drop/rules');
  expect(screen.getAllByText(/^Clock/)).toHaveLength(2);
  await user.click(screen.getByText('Jackpot'));
  expect(screen.queryAllByText(/^Clock/)).toEqual([]);
});

test.each([
  ['coin-drop', 'Jackpot', /A coin that you let go costs it a step/],
  ['duck-hunter', 'Carnival', /An escape costs it a step/],
  ['coin-collector', 'Night Run', /Three seconds with no grab cost it a step/],
])('the rules of %s’s %s say what lowers the combo', async (game, mode, line) => {
  const { user } = await openArcade(`${game}/rules`);
  await user.click(screen.getByText(mode));
  expect(screen.getByText(line)).toBeVisible();
});

function endOfReplay(game, { status }) {
  const stage = <ReplayStage run={runOf(game, 1, { kind: 'replay', replay: { ticks: 60 } })} />;
  return show(stage, { phase: 'over', status }).querySelector('.banner');
}

test.each([1, 2])('the replay of Jackpot %i left in mid-wave says why it ends on half', (rules) => {
  const jackpot = gameOf('coin-drop', 'jackpot', rules);
  const table = new Table(jackpot).takeAll(['us', 'roman']);
  const pot = table.status.total;
  while (table.status.phase === 'between') table.wait(1, table.choices[0]?.input);
  expect(endOfReplay(jackpot, table)).toHaveTextContent(
    `End of replay $${pot / 2} The run was left in mid-wave, which cost part of the pot of $${pot}.`,
  );
});

test.each([coinDrop, gameOf('coin-drop', 'jackpot'), gameOf('prime-time', 'classic')])(
  'the replay of $name left between levels says so',
  (game) => {
    const table = new Table(game).takeAll(['us', 'roman']);
    expect(endOfReplay(game, table)).toHaveTextContent('The run was left unfinished.');
  },
);

test.each(seeds(10))(
  'the legend of Night Run’s map %i has any cheese, and its hazards',
  (number) => {
    const night = gameOf('coin-collector', 'night');
    const state = night.start(1);
    enterMap(state, createMap(state, number));
    const legend = show(<Lesson run={runOf(night, 1)} hint="" />, {
      status: night.status(state),
    });
    const names = [...legend.querySelectorAll('.name')].map(({ textContent }) => textContent);
    const { things } = state.map;
    expect(names.includes('Cheese')).toBe(things.some(({ kind }) => kind === 'cheese'));
    const unlisted = things
      .filter(({ role }) => role === 'hazard')
      .map(({ kind }) => night.words(`kind.${kind}`))
      .filter((name) => !names.includes(name));
    // From map 8 there is one thing too many, and the best known gives way.
    expect(unlisted).toEqual(number < 8 ? [] : ['Patroller']);
  },
);
