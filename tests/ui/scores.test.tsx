import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { describe, expect, test } from 'vitest';
import { dayOf } from '../../src/scores/daily';
import { gameOf } from '../support/games';
import { savedRun } from '../support/runs';
import { link, NOW, openArcade } from './openArcade';

const table = (name) => within(screen.getByRole('table', { name }));
const rowsOf = (name) =>
  table(name)
    .getAllByRole('row')
    .slice(1)
    .map((row) =>
      within(row)
        .getAllByRole('cell')
        .slice(0, 2)
        .map((cell) => cell.textContent.replaceAll(/\s+/g, ' '))
        .join(' | '),
    );

describe.each([
  {
    game: 'coin-drop',
    mode: 'classic',
    name: 'Total',
    tables: ['Total', 'Level 1', 'Level 2', 'Level 3'],
    tie: 'Accuracy, grab time',
    $: '$',
  },
  {
    game: 'coin-collector',
    mode: 'medium',
    name: 'Medium',
    tables: ['Medium'],
    rules: 2,
    tie: 'Time left',
    $: '',
  },
  {
    game: 'duck-hunter',
    mode: 'classic',
    name: 'Top scores',
    tables: ['Top scores'],
    tie: 'Accuracy',
    $: '',
  },
])('the tables of $game', ({ game, mode, rules, name, tables, tie, $ }) => {
  const open = (...runs) =>
    openArcade(`${game}/scores`, {
      runs: runs.map((run) => savedRun({ game, mode, rules, ...run })),
    });

  test('empty, have captions, headers and one row for the empty places', async () => {
    await open({ score: 0 });
    expect(screen.getAllByRole('table').map(({ caption }) => caption.textContent)).toEqual(tables);
    expect(
      table(name)
        .getAllByRole('columnheader')
        .map((cell) => cell.textContent),
    ).toEqual(['Place', 'Player', 'Score', tie, 'Replay']);
    expect(
      table(name)
        .getAllByRole('rowheader')
        .map((cell) => cell.textContent),
    ).toEqual(['1–3']);
    for (const each of tables) expect(rowsOf(each)).toEqual(['Empty']);
    expect(screen.getByRole('link', { name: /New Game|Start/ }).hash).toContain('/play/');
  });

  test('partly filled, say which device was used, and leave out a zero', async () => {
    await open({ score: 200, name: 'A', playStyle: { device: 'gamepad' } }, { score: 0 });
    expect(rowsOf(name)).toEqual([`A Gamepad | ${$}200`, 'Empty']);
  });

  test('with ties, go by the tie-break and then by age, and keep three', async () => {
    await open(
      { name: 'A', tieBreak: [0.5] },
      { name: 'B', tieBreak: [0.9] },
      { name: 'C', tieBreak: [0.5] },
      { name: 'D', tieBreak: [0.5] },
    );
    expect(rowsOf(name).map((row) => row[0])).toEqual(['B', 'A', 'C']);
  });

  test('mark a new record', async () => {
    await open({ score: 200, name: 'A' }, { score: 300, name: 'B' });
    expect(rowsOf(name)).toEqual([`B New record Mouse | ${$}300`, `A Mouse | ${$}200`, 'Empty']);
  });

  test('call a lost run that leads only on the tie-break new, and no record', async () => {
    await open({ name: 'A', tieBreak: [0.5] }, { name: 'B', tieBreak: [0.9] });
    expect(rowsOf(name)[0]).toBe(`B New Mouse | ${$}100`);
  });

  test('for assisted runs are alike, and a key press away', async () => {
    const { user } = await open(
      { score: 900, name: 'A', playStyle: { speed: 50 } },
      { score: 200, name: 'B' },
    );
    expect(rowsOf(name)[1]).toBe('Empty');
    await user.click(screen.getByRole('radio', { name: 'Standard' }));
    await user.keyboard('{ArrowRight}');
    expect(screen.getAllByRole('table')).toHaveLength(tables.length);
    expect(rowsOf(name)).toEqual([`A Mouse, 50% speed | ${$}900`, 'Empty']);
  });
});

test('each level has its own order, its medals, and a replay where one is kept', async () => {
  const runs = [
    savedRun({ score: 410, levels: [110, 300], replay: { ticks: 9, moves: '' } }),
    savedRun({ score: 290, levels: [200, 90] }),
  ];
  await openArcade('coin-drop/scores', { runs });
  expect(rowsOf('Level 1').map((row) => row.split(' | ')[1])).toEqual(['$200', '$110', undefined]);
  expect(rowsOf('Level 2').map((row) => row.split(' | ')[1])).toEqual(['$300', '$90', undefined]);
  const medals = within(screen.getByRole('list', { name: 'Level 1 medals' })).getAllByRole(
    'listitem',
  );
  expect(medals.map((medal) => medal.textContent.trim())).toEqual([
    'bronze won',
    'silver won',
    'gold at $280',
  ]);
  expect(link('Watch the replay of $410')).toHaveAttribute(
    'href',
    `#/coin-drop/watch/${runs[0].id}`,
  );
  expect(screen.queryByRole('figure')).toBeNull();
});

test('earlier rules have a table only where they have a score, with their own medals', async () => {
  const game = 'coin-collector';
  const runs = [
    savedRun({ game, mode: 'easy', rules: 1, score: 360, name: 'A' }),
    savedRun({ game, mode: 'easy', rules: 2, score: 200, name: 'B' }),
    savedRun({ game, mode: 'hard', rules: 1, score: 0 }),
  ];
  await openArcade(`${game}/scores`, { runs });
  const captions = () => screen.getAllByRole('table').map(({ caption }) => caption.textContent);
  await userEvent.click(screen.getByRole('radio', { name: 'Hard' }));
  expect(captions()).toEqual(['Hard']);
  await userEvent.click(screen.getByRole('radio', { name: 'Easy' }));
  const [easy, earlier] = captions();
  expect(rowsOf(easy)).toEqual(['B Mouse | 200', 'Empty']);
  expect(rowsOf(earlier)).toEqual(['A Mouse | 360', 'Empty']);
  expect(screen.getByRole('list', { name: `${earlier} medals` })).toHaveTextContent('gold won');
});

test('today’s daily runs have a table of their own', async () => {
  const daily = (day, score) =>
    savedRun({ score, name: 'A', origin: 'daily', daily: { day, streak: 1 } });
  await openArcade('coin-drop/scores', {
    runs: [daily(dayOf(NOW) - 1, 900), daily(dayOf(NOW), 200)],
  });
  expect(rowsOf('Today’s daily run')).toEqual(['A New record Mouse | $200', 'Empty']);
  await userEvent.click(screen.getByRole('radio', { name: 'Classic' }));
  expect(rowsOf('Total')).toEqual(['Empty']);
});

test('equal scores show enough of the tie-break to explain their order', async () => {
  const runs = [57 / 59, 56 / 58, 0.5].map((share) =>
    savedRun({ game: 'duck-hunter', tieBreak: [share] }),
  );
  await openArcade('duck-hunter/scores', { runs });
  expect(
    table('Top scores')
      .getAllByText(/%$/)
      .map((cell) => cell.textContent),
  ).toEqual(['96.61%', '96.55%', '50.00%']);
});

test('a name stays text', async () => {
  await openArcade('coin-drop/scores', { runs: [savedRun({ name: '<img src=x> שלום 小明' })] });
  expect(table('Total').getByText('<img src=x> שלום 小明').children).toHaveLength(0);
});

test('one mode shows at a time, opening on the one last played', async () => {
  const { user } = await openArcade('coin-collector/scores', {
    runs: [
      savedRun({
        game: 'coin-collector',
        mode: 'hard',
        rules: gameOf('coin-collector', 'hard').rules,
      }),
    ],
  });
  const captions = () => screen.getAllByRole('table').map(({ caption }) => caption.textContent);
  expect(captions()).toEqual(['Hard']);
  await user.click(screen.getByRole('radio', { name: 'Easy' }));
  expect(captions()).toEqual(['Easy']);
  expect(screen.queryByRole('radio', { name: 'Assisted' })).toBeNull();
});

test('a run that scored nothing does not choose the mode to open on', async () => {
  await openArcade('coin-drop/scores', {
    runs: [savedRun({ score: 140 }), savedRun({ mode: 'jackpot', rules: 2, score: 0 })],
  });
  expect(screen.getByRole('radio', { name: 'Classic' })).toBeChecked();
});

test('the chart has a scale, up to the next medal', async () => {
  await openArcade('coin-drop/scores', {
    runs: [410, 290, 600].map((score) => savedRun({ score })),
  });
  expect(screen.getByRole('figure')).toHaveTextContent('$0$500$850Oldest first: $410, $290, $600.');
});

test('a tie won on a passed level is a record, though the run was lost later', async () => {
  await openArcade('coin-drop/scores', {
    runs: [0.5, 0.9].map((accuracy) =>
      savedRun({ score: 160, levels: [120, 40], tieBreak: [accuracy, -0.5] }),
    ),
  });
  expect(rowsOf('Level 1')[0]).toContain('New record');
  expect(rowsOf('Level 2')[0]).toMatch(/New (?!record)/);
});

test('a daily played on a clock years ahead does not keep the tables from later runs', async () => {
  const playedAt = Date.UTC(2036, 0, 1, 12);
  const ahead = savedRun({
    score: 900,
    playedAt,
    origin: 'daily',
    daily: { day: dayOf(playedAt) },
  });
  await openArcade('coin-drop/scores', {
    runs: [ahead, savedRun({ score: 200, name: 'A', playedAt: NOW })],
  });
  expect(screen.getByRole('radio', { name: 'Classic' })).toBeChecked();
  expect(rowsOf('Total')).toEqual(['A New record Mouse | $200', 'Empty']);
});

test('any run in a table can be renamed, over its old name, which leaves the remembered name', async () => {
  const runs = [
    savedRun({ score: 300, outcome: 'unfinished' }),
    savedRun({ score: 500, name: 'Ben' }),
  ];
  const { user, reload } = await openArcade('coin-drop/scores', { runs });
  await user.click(screen.getByRole('button', { name: /rename the run of \$300/ }));
  await user.keyboard('Ada L');
  await user.click(screen.getByRole('button', { name: 'Done' }));
  await user.click(screen.getByRole('button', { name: /rename the run of \$500/ }));
  await user.keyboard('Zed');
  const { tab } = await reload();
  expect(tab.state).toMatchObject({
    runs: [{ name: 'Ada L' }, { name: 'Zed' }],
    settings: { name: '' },
  });
});

test('Escape in the rename dialog puts the old name back', async () => {
  const runs = [savedRun({ score: 500, name: 'Ben' })];
  const { user, tab } = await openArcade('coin-drop/scores', { runs });
  await user.click(screen.getByRole('button', { name: /rename the run of \$500/ }));
  await user.keyboard('Zed{Escape}');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(tab.state.runs).toMatchObject([{ name: 'Ben' }]);
});
