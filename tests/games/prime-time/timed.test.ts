import { describe, expect, test } from 'vitest';
import { FRACTIONS, IDLE, pressAt, pressing } from '../../../src/core/input';
import { Random } from '../../../src/core/random';
import { timeOf } from '../../../src/games/prime-time/rules/rhythm';
import { BEAT_SECONDS, FIELD } from '../../../src/games/prime-time/rules/tuning';
import { REPERTOIRE } from '../../../src/games/prime-time/repertoire';
import { itemWithId } from '../../../src/core/lists';
import { Simulation } from '../../../src/core/simulation';
import { gameOf, seeds } from '../../support/games';
import { roundOf } from '../../support/microgames';

const [deliver, drum, duet, flip, plug, snap, snip] = [
  'deliver',
  'drum',
  'duet',
  'flip',
  'plug',
  'snap',
  'snip',
]
  .map((id) => itemWithId(REPERTOIRE, id))
  .map(({ view, rules }) => ({ ...view, rules }));

const DT = 1 / 60;
const TIERS = [1, 2, 3];
const MIDDLE = { x: 500, y: 500 };

/**
 * Plays a round. `plan` gives the presses for its first state, each a time or `[time, place]`, and
 * `echo` says how long after hearing an effect to add one more.
 */
function play({ rules }, tier, seed, plan, echo = () => undefined) {
  const state = rules.start(tier, new Random(seed, 'round'));
  const presses = plan(structuredClone(state)).map((one) =>
    Array.isArray(one) ? one : [one, MIDDLE],
  );
  const effects = [];
  let [outcome, time] = [undefined, 0];
  for (; !outcome && time < rules.beats * BEAT_SECONDS; time += DT) {
    const now = time;
    const [at, place] = presses.find(([when]) => when >= now && when < now + DT) ?? [];
    const input = place ? pressing(pressAt(place, FIELD, (at - now) / DT)) : IDLE;
    outcome = rules.step(state, input, { time, dt: DT }, (effect) => {
      const wait = echo(effect);
      effects.push(effect);
      if (wait !== undefined) presses.push([now + wait, MIDDLE]);
    });
  }
  return { outcome: outcome ?? rules.whenTimeIsUp, state, effects, time };
}

const everyLayout = TIERS.flatMap((tier) => seeds(12).map((seed) => [tier, seed]));
const none = () => [];
const onTheNotes = ({ notes }) => notes.map(timeOf);

describe.each([
  ['drum', drum, (effect) => (effect === 'call' ? BEAT_SECONDS : undefined)],
  [
    'duet',
    duet,
    (effect) => {
      const [singer, , quaver] = effect.split(' ');
      if (singer !== 'diva') return undefined;
      return (Number(quaver) < 48 ? 4 : 1) * BEAT_SECONDS;
    },
  ],
])('%s', (_, view, echo) => {
  test('is won by echoing what is heard, and has a sound for all of it', () => {
    for (const [tier, seed] of everyLayout) {
      const { outcome, effects } = play(view, tier, seed, none, echo);
      expect(outcome).toBe('won');
      expect(effects).not.toContain('shatter');
      expect(effects.filter((effect) => !view.sounds[effect])).toEqual([]);
    }
  });

  test('is lost by tapping on every beat', () => {
    const steadily = () => Array.from({ length: 36 }, (__, beat) => beat * BEAT_SECONDS);
    for (const [tier, seed] of everyLayout)
      expect(play(view, tier, seed, steadily).outcome).toBe('lost');
  });

  test('has the stage to itself: the show’s tune rests from its start to the end of its joke', () => {
    const game = roundOf(view.rules, 1);
    const { musicOf } = gameOf('prime-time', 'turn').createView(game.words);
    const run = new Simulation(game, 1);
    const isSilent = {};
    for (; run.status.phase !== 'over'; run.step(IDLE))
      isSilent[run.state.part] = musicOf(run.state) === null;
    expect(isSilent).toEqual({ opening: false, round: true, joke: true, closing: false });
  });
});

test('a press is timed to a fraction of a tick', () => {
  const { state } = play(drum, 1, 1, (act) => onTheNotes(act).map((time) => time + DT / 2));
  for (const note of state.notes)
    expect(Math.abs(note.playedAt - timeOf(note) - DT / 2)).toBeLessThan((1.01 * DT) / FRACTIONS);
});

test('the drummer may warm up, but not strike dynamite', () => {
  expect(play(drum, 3, 1, (act) => [0.2, 1, ...onTheNotes(act)]).outcome).toBe('won');
  expect(
    play(drum, 3, 1, (act) => [timeOf({ quaver: act.charges[0] }), ...onTheNotes(act)]).outcome,
  ).toBe('lost');
});

test('a duet survives two slips but not three, and an early note is one slip', () => {
  const rushing = (count) => (song) =>
    onTheNotes(song).map((time, index) =>
      index % 3 === 0 && index < 3 * count ? time - 0.23 : time,
    );
  const { outcome, state } = play(duet, 1, 1, rushing(2));
  expect([outcome, state.slips.length]).toEqual(['won', 2]);
  expect(play(duet, 1, 1, rushing(3)).outcome).toBe('lost');
});

test('humming along with the diva’s phrases breaks no glass', () => {
  const humming = (song) => [
    ...song.calls.slice(0, 3).map((quaver) => timeOf({ quaver })),
    ...onTheNotes(song),
  ];
  expect(play(duet, 1, 1, humming).state.slips).toEqual([]);
});

describe('flip', () => {
  const onTime = ({ stages }) =>
    stages.map((_, index) => stages.slice(0, index + 1).reduce((sum, one) => sum + one));

  test('a raw toss loses at once, but a lunge at nothing can be made good', () => {
    const raw = play(flip, 1, 1, () => [0.5]);
    expect([raw.outcome, raw.time < 0.6]).toEqual(['lost', true]);
    expect(play(flip, 1, 1, (fry) => [fry.stages[0] + 0.4, ...onTime(fry)]).outcome).toBe('won');
  });

  test('the fuse outlasts a cook who is late with every press', () => {
    for (const [tier, seed] of everyLayout) {
      const late = [0.24, 0.17, 0.12][tier - 1];
      const plan = (fry) => onTime(fry).map((time, index) => time + (index + 1) * late);
      expect(play(flip, tier, seed, plan).outcome).toBe('won');
    }
  });
});

test('a photo is good at each pose with no flaw, and at no other time', () => {
  for (const [tier, seed] of everyLayout)
    for (const index of [0, 1, 2, 3]) {
      const { outcome, state } = play(snap, tier, seed, ({ poses }) => [poses[index].at]);
      expect(outcome).toBe(state.poses[index].flaw ? 'lost' : 'won');
      expect(play(snap, tier, seed, ({ poses }) => [poses[index].at - 0.4]).outcome).toBe('lost');
    }
});

test('a wagon keeps to the line that it took, whatever the points do behind it', () => {
  const { state } = play(deliver, 1, 1, ({ wagons: [first] }) => [first.at - 0.1, first.at + 0.1]);
  expect(state.wagons[0]).toMatchObject({ took: state.wagons[0].line, hasArrived: true });
  expect(state.wagons[1].took).toBe(1 - state.wagons[0].took);
});

describe('plug', () => {
  const corking =
    (look) =>
    ({ plates }) => [[0.1, plates.find((plate) => plate.look === look)]];

  test('waking a sleeper loses at once', () => {
    for (const sleeper of ['cat', 'puffer']) {
      const { outcome, state } = play(plug, 3, 1, corking(sleeper));
      expect([outcome, state.plates[state.woken].look]).toEqual(['lost', sleeper]);
    }
  });

  test('a cork in a sound plate makes a leak, and the boat fills sooner', () => {
    expect(play(plug, 1, 1, corking('sound')).time).toBeLessThan(play(plug, 1, 1, none).time - 0.2);
  });

  test('the first cork works loose at the last tier only', () => {
    const leaksAgain = (tier) =>
      play(plug, tier, 1, corking('leaking')).state.plates.find(({ corkedAt }) => corkedAt)
        .leaksAt !== undefined;
    expect(TIERS.map(leaksAgain)).toEqual([false, false, true]);
  });
});

describe('snip', () => {
  test('no two ropes meet at a level, and a cat’s rope never starts above that cat', () => {
    for (const tier of TIERS)
      for (const seed of seeds(200)) {
        const { ropes } = snip.rules.start(tier, new Random(seed, 'round'));
        for (const level of ropes[0].columns.keys())
          expect(new Set(ropes.map(({ columns }) => columns[level])).size).toBe(ropes.length);
        expect(
          ropes.filter(({ over, columns }) => over === 'cat' && columns[0] === columns.at(-1)),
        ).toEqual([]);
      }
  });

  test('the last tier needs both cats', () => {
    const cutting =
      (count) =>
      ({ ropes }) =>
        ropes
          .filter(({ over }) => over === 'cat')
          .slice(0, count)
          .map((rope, index) => [1 + index, rope]);
    expect([1, 2].map((count) => play(snip, 3, 1, cutting(count)).outcome)).toEqual([
      'lost',
      'won',
    ]);
  });
});
