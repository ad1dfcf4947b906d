import { describe, expect, test } from 'vitest';
import { IDLE } from '../../../src/core/input';
import { itemWithId } from '../../../src/core/lists';
import { scheduleOf } from '../../../src/games/prime-time/rules/formats';
import { VERSION_1, VERSION_2 } from '../../../src/games/prime-time/rules/versions';
import { rig } from '../../runtime/rig';
import { gameOf, seeds } from '../../support/games';
import { microgames, roundOf } from '../../support/microgames';
import { Table } from '../../support/table';

const deckOf = (version) => version.microgames.map((id) => itemWithId(microgames, id));
const ordinary = deckOf(VERSION_2).filter(({ isBoss }) => !isBoss);
const schedule = (id, parameters, version = VERSION_2) =>
  scheduleOf(id, version.formats[id], deckOf(version), parameters);
const plansOf = (format, seed, rounds, parameters, version) =>
  seeds(rounds).map((round) => schedule(format, parameters, version).planOf(seed, round));

/** Plays the next round by the advice, or against it, and stops on its outcome. */
function playRound(table, wins) {
  const played = table.status.rounds.marks.length;
  while (table.status.rounds.marks.length === played) {
    const { input = IDLE, ticks = 1 } =
      (wins
        ? table.choices.find(({ isAdvised }) => isAdvised)
        : table.status.rounds.current === 'resist' && table.choices.at(-1)) || {};
    for (let tick = 0; tick < ticks && table.status.rounds.marks.length === played; tick++)
      table.step(input);
  }
  return table;
}

function show(mode, outcomes, seed = 3) {
  const table = new Table(gameOf('prime-time', mode), mode, seed);
  for (const outcome of outcomes) playRound(table, outcome === 'w');
  return table;
}

test('version 2 has at least 30 microgames and 5 bosses, and no more than a third steer', () => {
  const bosses = deckOf(VERSION_2).filter(({ isBoss }) => isBoss);
  expect(ordinary.length).toBeGreaterThanOrEqual(30);
  expect(bosses.length).toBeGreaterThanOrEqual(5);
  for (const rounds of [ordinary, deckOf(VERSION_2)]) {
    const steered = rounds.filter(({ scheme }) => scheme === 'steering');
    expect(steered.length).toBeLessThanOrEqual(rounds.length / 3);
  }
});

test('every microgame is dealt by some version, and by none twice', () => {
  for (const { microgames: ids } of [VERSION_1, VERSION_2]) expect([...new Set(ids)]).toEqual(ids);
  expect(new Set([VERSION_1, VERSION_2].flatMap(deckOf))).toEqual(new Set(microgames));
});

test('at its first tier, Pay asks for two coins that make less than ten', () => {
  for (const seed of seeds(50)) {
    const { owed, coins } = roundOf(itemWithId(microgames, 'pay'), 1).start(seed).round.state;
    const right = coins.filter(({ value }) => value > 0).map(({ worth }) => worth);
    expect([coins.length, right.length, right[0] + right[1]]).toEqual([3, 2, owed]);
    expect(owed).toBeLessThan(10);
  }
});

describe('the order of rounds', () => {
  test('brings none again until all have been played, and none twice running', () => {
    for (const seed of seeds(30)) {
      const dealt = plansOf('classic', seed, 120)
        .map(({ microgame }) => microgame)
        .filter(({ isBoss }) => !isBoss);
      for (const lap of [0, 1, 2])
        expect(new Set(dealt.slice(lap * ordinary.length, (lap + 1) * ordinary.length)).size).toBe(
          ordinary.length,
        );
      expect(dealt.filter((microgame, index) => microgame === dealt[index - 1])).toEqual([]);
    }
  });

  test('never asks for one control three times running in the first time through', () => {
    for (const seed of seeds(100)) {
      const schemes = plansOf('classic', seed, 40)
        .filter(({ microgame }) => !microgame.isBoss)
        .slice(0, ordinary.length)
        .map(({ microgame }) => microgame.scheme);
      expect(schemes.join(' ')).not.toMatch(/\b(\w+) \1 \1\b/);
    }
  });

  test('has acts of eight rounds, each closed by another boss of the act’s own tier', () => {
    const plans = plansOf('classic', 1, 40);
    const bosses = plans.filter(({ microgame }) => microgame.isBoss);
    expect(bosses.map((plan) => plans.indexOf(plan) + 1)).toEqual([8, 16, 24, 32, 40]);
    expect(new Set(bosses.map(({ microgame }) => microgame)).size).toBe(5);
    expect(plans.map(({ tier }) => tier).join('')).toMatch(/^1{8}2{8}3+$/);
  });

  test('in version 1, raises the pace and the tier every five rounds, with a boss every tenth', () => {
    const plans = plansOf('classic', 1, 30, {}, VERSION_1);
    const roundsWhere = (isSo) =>
      plans.flatMap((plan, index) => (isSo(plan, plans[index - 1] ?? plan) ? [index + 1] : []));
    expect(roundsWhere((plan, last) => plan.pace > last.pace)).toEqual([6, 11, 16, 21, 26]);
    expect(roundsWhere(({ microgame }) => microgame.isBoss)).toEqual([10, 20, 30]);
    expect([1, 5, 6, 11, 16].map((round) => plans[round - 1].tier)).toEqual([1, 1, 2, 3, 3]);
  });

  test('passed between any number of players, brings bosses to each in turn', () => {
    const bossTurns = seeds(200).filter(
      (turn) => schedule('turn', { turnsBefore: turn - 1 }).planOf(512, 1).microgame.isBoss,
    );
    for (let players = 2; players <= 8; players++)
      expect(new Set(bossTurns.slice(0, players).map((turn) => turn % players)).size).toBe(players);
  });

  test('in practice, is one microgame through its tiers and then faster', () => {
    const plans = plansOf('practice', 512, 4, { round: ordinary[4].id });
    expect(plans.map(({ microgame, tier, pace }) => [microgame, tier, pace])).toEqual(
      [
        [1, 1],
        [2, 1],
        [3, 1],
        [1, 1.2],
      ].map((step) => [ordinary[4], ...step]),
    );
  });
});

test('the score is the rounds won, and the fourth loss ends the show', () => {
  const table = show('classic', 'wlwwll');
  expect(table.status).toMatchObject({
    result: { score: 3, outcome: 'unfinished' },
    figures: { lives: 1 },
  });
  expect(playRound(table, false).untilPhase('over').status.result).toMatchObject({
    score: 3,
    tieBreak: [2],
    outcome: 'lost',
  });
});

test('a lost show ends on a picture of the round that took the last life', () => {
  const { rounds: played, ending } = show('classic', 'llll').untilPhase('over').status;
  const { rounds } = gameOf('prime-time', 'classic');
  expect(ending.pictures.at(-1)).toBe(rounds.find(({ id }) => id === played.current).picture);
  expect(new Set(rounds.map(({ picture }) => picture)).size).toBe(rounds.length);
});

test('a boss gives back a life, but never a fifth', () => {
  expect(
    ['llwwwwww', 'wwwwwwww'].map((outcomes) => show('classic', outcomes).status.figures.lives),
  ).toEqual([3, 4]);
});

test('the daily show is twelve rounds with no lives, and one mark each', () => {
  const { status } = show('daily', 'lllllwwwwwww').untilPhase('over');
  expect(status).toMatchObject({ result: { score: 7 } });
  expect(status.figures).toEqual({});
  expect(status.rounds.marks.map(([letter]) => letter).join('')).toBe('lllllwwwwwww');
});

test('a break takes two seconds at most, and every round starts on a beat', () => {
  const table = show('classic', '');
  for (let round = 0; round < 12; round++) {
    playRound(table, true).until(() => table.state.part === 'break');
    const { tick } = table;
    table.untilPhase('playing');
    expect(table.tick - tick).toBeLessThanOrEqual(121);
    expect(table.state.beat % 1).toBeLessThan(0.05);
  }
});

test('by ear, the clock stops only for a round that needs words, and the run is then assisted', () => {
  const stopped = [true, false].map((needsWords) => {
    const { run, until } = rig({
      ...gameOf('prime-time', 'turn'),
      ...roundOf(
        microgames.find((one) => one.needsWords === needsWords),
        1,
      ),
    });
    run.playsByEar = true;
    until(() => run.offered.length > 0 || run.phase === 'over');
    return [run.offered.length > 0, run.playthrough.wasAssisted];
  });
  expect(stopped).toEqual([
    [true, true],
    [false, false],
  ]);
});

test.each([
  ['w', 'won'],
  ['l', 'lost'],
])('the end of a turn says how it went: %s', (played, outcome) => {
  const table = show('turn', played);
  const events = [];
  while (table.status.phase !== 'over') events.push(...table.step(IDLE));
  expect(events.at(-1)).toEqual({ type: 'over', outcome });
});

test('practice quickens to four times the first pace, and no further', () => {
  const paceOf = (round) => schedule('practice', { round: 'resist' }).planOf(0, round).pace;
  expect([1, 16, 46, 5000].map(paceOf)).toEqual([1, 2, 4, 4]);
});
