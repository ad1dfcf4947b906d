import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../../src/core/bots/bot';
import { HOLD, IDLE, isHeld } from '../../../src/core/input';
import { Random } from '../../../src/core/random';
import { hoopInSights } from '../../../src/games/prime-time/microgames/launch/rules';
import { isPulling } from '../../../src/games/prime-time/microgames/reel/rules';
import { missIn, stageOf } from '../../../src/games/prime-time/microgames/siege/rules';
import { playByEar } from '../../balance/listeningBot';
import { seeds } from '../../support/games';
import { microgames, roundOf } from '../../support/microgames';

const DT = 1 / 60;
const TIERS = [1, 2, 3];
const held = microgames.filter(({ scheme }) => scheme === 'holding');

/** Plays a round until it is decided or `seconds` are up, holding whenever `holds` says to. */
function play(id, tier, holds, { seed = 1, seconds } = {}) {
  const rules = held.find((one) => one.id === id);
  const state = rules.start(tier, new Random(seed, id));
  const effects = [];
  let outcome;
  for (let time = 0; time < (seconds ?? rules.beats / 2) && !outcome; time += DT) {
    const input = holds(state, time) ? HOLD : IDLE;
    outcome = rules.step(state, input, { time, dt: DT }, (effect) => effects.push(effect));
  }
  return { state, outcome, effects };
}

describe.each(held)('$id', (microgame) => {
  const { id, scene, createBot, needsWords } = microgame;
  const outcomes = (holds) =>
    TIERS.flatMap((tier) => seeds(4).map((seed) => play(id, tier, holds(), { seed }).outcome));

  test('is won neither by never letting go nor by tapping', () => {
    expect(outcomes(() => () => true)).not.toContain('won');
    expect(outcomes(() => (_, time) => time % 0.2 < 0.1)).not.toContain('won');
  });

  test('can still be won after a false start', () => {
    const exact = { ...SKILLS.expert, timingError: 0 };
    const falseStart = () => {
      const bot = createBot(exact, new Random(1, 'bot'));
      return (state, time) => (time < 0.45 ? time < 0.25 : isHeld(bot(scene(state))));
    };
    expect(new Set(outcomes(falseStart))).toEqual(new Set(['won']));
  });

  test.runIf(!needsWords)('is won from its cues alone, which a deaf listener cannot do', () => {
    const wins = (options) =>
      seeds(4).filter((seed) => playByEar(roundOf(microgame, 3), seed, options).score === 1).length;
    expect(wins()).toBe(4);
    expect(wins({ isDeaf: true })).toBeLessThan(3);
  });
});

test('a glass that is short is not served, and can be topped up', () => {
  const short = ({ glasses: [glass] }) => glass.poured < glass.line - 0.1;
  expect(play('pour', 1, short).outcome).toBeUndefined();
  const topUp = (state, time) => short(state) || (time > 3 && time < 3.2);
  expect(play('pour', 1, topUp).outcome).toBe('won');
});

test('the pitch of pouring only rises', () => {
  const { effects } = play('pour', 1, () => true);
  const pitches = effects.flatMap((effect) => /\d+/.exec(effect) ?? []).map(Number);
  expect(pitches).toEqual(pitches.toSorted((one, other) => one - other));
  expect(new Set(pitches).size).toBeGreaterThan(9);
});

test('a line stands half a second of pulling, but not a whole pull', () => {
  const late = (state) => !isPulling(state) || state.time < state.pulledAt + 0.5;
  expect(play('reel', 3, late).outcome).toBe('won');
  expect(play('reel', 3, () => true).state.strain).toBeGreaterThanOrEqual(1);
});

test.each([
  ['prize', 'won'],
  ['peril', 'lost'],
])('the cannon hits the %s that it points at', (kind, outcome) => {
  const until = (state) => state.hoops[hoopInSights(state)] !== kind;
  expect(play('launch', 1, until).outcome).toBe(outcome);
});

test('the first balloon is safe to fill at once, and one that is let go shrinks clear of the spikes', () => {
  for (const tier of TIERS) {
    const { state, outcome } = play('inflate', tier, (_, time) => time < 1.5);
    expect([state.tied, state.size, outcome]).toEqual([1, 0, undefined]);
  }
});

test('the pig is safe on the water and at the top, until something is in the way', () => {
  const [sunk, risen] = [false, true].map((holds) => play('hover', 1, () => holds));
  expect([sunk.outcome, risen.outcome]).toEqual(['lost', 'lost']);
  const [crocodile, hive] = sunk.state.gaps;
  expect(Math.abs(sunk.state.time - crocodile.at)).toBeLessThan(0.2);
  expect(Math.abs(risen.state.time - hive.at)).toBeLessThan(0.2);
});

describe('the dragon', () => {
  const aims = (state) => !state.shot?.isFlying && Math.abs(missIn(state, 0)) > 20;

  test('breathes no fire in its first stage', () => {
    expect(play('siege', 3, () => true)).toMatchObject({ outcome: undefined, effects: ['draw'] });
  });

  test('warns before each breath, which burns a mouse that stands and spares one that ducks', () => {
    const [stands, ducks] = [true, false].map((holds) =>
      play('siege', 3, (state) => (stageOf(state) === 0 ? aims(state) : holds)),
    );
    expect([stands.outcome, ducks.outcome]).toEqual(['lost', undefined]);
    expect(stands.effects.slice(-2)).toEqual(['inhaling', 'flaming']);
    expect(ducks.effects.filter((effect) => effect === 'flaming').length).toBeGreaterThan(2);
  });
});
