import { expect, test } from 'vitest';
import { ladderOf } from '../../src/career/rivals';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { playRival } from '../../src/core/bots/rivalRun';
import { finalScore } from '../../src/core/game';
import { Tape } from '../../src/core/recording';
import { Simulation } from '../../src/core/simulation';
import { t } from '../../src/text/translate';
import { cabinets, gameOf } from '../support/games';
import { scoreOfRival } from '../support/rivalScore';

const ladders = cabinets.map((cabinet) => {
  const ladder = ladderOf(cabinet);
  return { id: cabinet.id, ladder, game: gameOf(cabinet.id, ladder[0].mode) };
});

test.each(ladders)(
  '$id has five rivals with rising goals, each with its words',
  ({ id, ladder }) => {
    const goals = ladder.map(({ goal }) => goal);
    expect(goals).toEqual([...new Set(goals)].toSorted((one, other) => one - other));
    const lines = ladder.flatMap(({ rung }) =>
      ['manner', 'leads', 'passed'].map((line) => t({ id: `${id}.rivals.${rung}.${line}` })),
    );
    expect(new Set(lines).size).toBe(15);
  },
);

test.each(ladders)(
  'in $id a rival’s takes are one real run, which ends just past its goal',
  ({ game, ladder: [, rival] }) => {
    const simulation = new Simulation(game, 5);
    const work = playRival(game, 5, rival);
    let step = work.next();
    for (; !step.done; step = work.next()) {
      if (!step.value) continue;
      const tape = new Tape(step.value.recording);
      for (let tick = 0; tick < step.value.recording.ticks; tick++)
        simulation.step(tape.inputAt(tick));
    }
    expect([simulation.status.phase, finalScore(simulation.status)]).toEqual(['over', step.value]);
    expect(step.value).toBeGreaterThanOrEqual(rival.goal);
    expect(step.value).toBeLessThan(1.6 * rival.goal);
  },
);

test.each(ladders)(
  'in $id a rival that would have slipped still reaches its goal',
  ({ game, ladder: [rival] }) => {
    const skill = { ...SKILLS.novice, reaction: 0.9, aimError: 0.05, timingError: 0.2 };
    expect(finalScore(autoplay(game, 5, skill).simulation.status)).toBeLessThan(rival.goal);
    expect(scoreOfRival(game, 5, { ...rival, skill })).toBeGreaterThanOrEqual(rival.goal);
  },
);
