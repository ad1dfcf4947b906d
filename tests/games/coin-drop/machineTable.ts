import { IDLE, pressAt, pressing } from '../../../src/core/input';
import { mint } from '../../../src/games/coin-drop/rules/jackpot/coin';
import { scatter } from '../../../src/games/coin-drop/rules/jackpot/machine/change';
import { powerOf } from '../../../src/games/coin-drop/rules/jackpot/machine/perks/index';
import { beginWave, rules } from '../../../src/games/coin-drop/rules/jackpot/shop/rules';
import { gameOf } from '../../support/games';
import { Table } from '../../support/table';

export const jackpot = gameOf('coin-drop', 'jackpot', 3);

/** A perk is its id, or `[id, stars]`. */
export function held(perk) {
  const [id, stars = 1] = [perk].flat();
  return { id, stars, power: powerOf(id, stars), paid: 100, count: 0, waves: 0 };
}

/** The state at the start of a wave of a run that has these perks. */
export function waveWith(seed, perks, twists = [], { number = 5, pot = 3000 } = {}) {
  const state = { ...rules.start(seed), pot, perks: perks.map(held) };
  beginWave(state, number, twists, []);
  return state;
}

export class MachineTable extends Table {
  constructor(seed = 1) {
    super(jackpot, 'jackpot', seed);
  }

  static with(perks, twists = [], { seed = 1, ...options } = {}) {
    const table = new MachineTable(seed);
    table.restore({ tick: 0, state: waveWith(seed, perks, twists, options) });
    return table.untilPhase('playing');
  }

  /** A wave in which nothing falls but what the test puts there. */
  static bare(...perks) {
    const table = MachineTable.with(perks);
    table.wave.ticksToRelease = 1e6;
    Object.assign(table.state.machine, { drizzle: 0, change: [] });
    return table;
  }

  get wave() {
    return this.state.wave;
  }

  get change() {
    return this.state.machine.change;
  }

  put(kind, x, y) {
    const coin = { ...mint(this.wave, kind), x, y, wasOffered: true };
    this.wave.falling.push(coin);
    return coin;
  }

  putChange(...places) {
    for (const [x, y] of places) {
      scatter(this.state.machine, { x, y }, 1, 0, 0);
      this.change.at(-1).age = 100;
    }
    return this;
  }

  pressAt(x, y) {
    return this.step(pressing(pressAt({ x, y }, this.field)));
  }

  /** Puts a coin down, grabs it, and lets the machine finish. Returns the money and the events. */
  grab(kind = 'us', x = 500, y = 500) {
    const before = this.wave.tally.score;
    this.put(kind, x, y);
    const events = [...this.pressAt(x, y)];
    while (this.state.machine.sweeps.length > 0) events.push(...this.step(IDLE));
    const fired = events.filter(({ type }) => type === 'fired').map(({ perk }) => perk);
    return { money: this.wave.tally.score - before, fired, events };
  }

  /** Takes the advice for every coin, as untimed play offers them, and returns the events. */
  playWave() {
    const events = [];
    this.untilPhase('playing');
    while (this.status.phase === 'playing')
      events.push(...this.step(this.choices.find(({ isAdvised }) => isAdvised)?.input ?? IDLE));
    return events;
  }

  shelf(name) {
    this.until(() => this.choices.length > 0);
    return this.choices.filter(({ ware }) => ware.shelf === name);
  }

  choose(name, index = 0) {
    return this.step(this.shelf(name)[index].input);
  }
}
