import { describe, expect, test } from 'vitest';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { Tape } from '../../src/core/recording';
import { Simulation } from '../../src/core/simulation';
import { ticksIn } from '../../src/core/time';
import { everyVersion } from '../support/games';
import { microgames, roundOf } from '../support/microgames';
import { blindPainter } from '../support/painter';

const SEED = 5;
const BOLDLY = { policy: 'bold', mostTicks: ticksIn(150) };
const TICKS_APART = 29;
const MOMENT = { fraction: 0.5, elapsed: 1 / 60, seconds: 0, showsThings: true, device: 'mouse' };

/** The paths to all that is no primitive, array or object literal, or that is computed or hidden. */
function impurities(value, path = 'state') {
  if (Object(value) !== value) return [];
  if (![Object.prototype, Array.prototype].includes(Object.getPrototypeOf(value))) return [path];
  return Reflect.ownKeys(value).flatMap((key) => {
    const { get, enumerable } = Object.getOwnPropertyDescriptor(value, key);
    const isOrdinary = !get && typeof key === 'string' && (enumerable || key === 'length');
    return isOrdinary ? impurities(value[key], `${path}.${key}`) : [`${path}.${String(key)}`];
  });
}

const atIntervals = (act) => (run) => run.tick % TICKS_APART === 0 && act(run);
const swapForCopy = atIntervals((run) => run.restore(run.snapshot()));

/** Tick by tick, the events, the scene, the status, the picture and the sound. */
function watch(game, recording, afterTick) {
  const [run, tape] = [new Simulation(game, SEED), new Tape(recording)];
  const view = game.createView(() => '');
  const output = [];
  const note = (_, ...figures) => output.push(figures.filter(Number.isFinite));
  const painter = blindPainter({
    field: game.field,
    draw: note,
    pose: note,
    baked: () => ({ bitmaps: [{}] }),
  });
  return Array.from({ length: recording.ticks }, (_, tick) => {
    const events = run.step(tape.inputAt(tick));
    afterTick?.(run);
    for (const event of events) view.react(event, { play: note }, painter);
    if (tick % 5 !== 0) return JSON.stringify(events);
    view.draw(run.state, MOMENT, painter);
    return JSON.stringify([events, run.scene, run.status, output.splice(0)]);
  });
}

// A show that lasts a few minutes meets only some of the microgames.
const rounds = microgames.map((one) => ({ ...roundOf(one, 3), name: `the round ${one.id}` }));

describe.each([...everyVersion, ...rounds])('$name', (game) => {
  const play = (afterTick) => autoplay(game, SEED, SKILLS.expert, { ...BOLDLY, afterTick });
  const found = impurities(game.start(SEED));
  const { simulation, recording } = play(
    atIntervals(({ state }) => found.push(...impurities(state))),
  );

  test('has a state of plain data', () => {
    expect(found).toEqual([]);
  });

  test('is played by its bot, and shown, the same if copies keep taking the state’s place', () => {
    const copied = play(swapForCopy);
    expect(copied.recording).toEqual(recording);
    expect(copied.simulation.state).toEqual(simulation.state);
    expect(watch(game, recording, swapForCopy)).toEqual(watch(game, recording));
  });

  test('plays on from each snapshot to the next, and so to the same end, in another simulation and more than once', () => {
    const [first, other] = [new Simulation(game, SEED), new Simulation(game, SEED + 1)];
    const tape = new Tape(recording);
    const playTo = (run, tick) => {
      while (run.tick < tick) run.step(tape.inputAt(run.tick));
      return run.snapshot();
    };
    const stops = [0, 1, 2, 3, 4, 5].map((part) => 1 + Math.floor((part * recording.ticks) / 6));
    const snapshots = [...stops.map((tick) => playTo(first, tick)), simulation.snapshot()];
    const legs = stops.map((_, index) => snapshots.slice(index, index + 2));
    for (const [from, to] of [...legs.toReversed(), ...legs]) {
      other.restore(from);
      expect(other.status).toEqual(game.status(from.state));
      expect(playTo(other, to.tick)).toEqual(to);
    }
  });
});
