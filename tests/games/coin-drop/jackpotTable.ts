import { IDLE, pressAt, pressing } from '../../../src/core/input';
import { createWave } from '../../../src/games/coin-drop/rules/jackpot/wave';
import { planOfWave } from '../../../src/games/coin-drop/rules/jackpot/wheel/tuning';
import { gameOf } from '../../support/games';
import { Table } from '../../support/table';

export const jackpot = gameOf('coin-drop', 'jackpot', 2);

export const typesOf = (events) => events.map(({ type }) => type);

export class JackpotTable extends Table {
  constructor(seed = 1) {
    super(jackpot, 'jackpot', seed);
  }

  /** A wave in play with these twists, the newest first. */
  static with(twists, { seed = 1, number = 2, streak = 0 } = {}) {
    const table = new JackpotTable(seed);
    table.state.wave = createWave(seed, number, planOfWave(number), twists);
    table.state.combo.streak = streak;
    return table.untilPhase('playing');
  }

  get wave() {
    return this.state.wave;
  }

  /** The next falling coin that passes the test, whether or not it can be seen. */
  find(test) {
    return this.until(() => this.wave.falling.some(test)).wave.falling.find(test);
  }

  pressAt(place) {
    return this.step(pressing(pressAt(place, this.field)));
  }

  /** Takes the advice for every coin, as untimed play offers them, and returns the events. */
  playWave() {
    const events = [];
    this.untilPhase('playing');
    while (this.status.phase === 'playing')
      events.push(...this.step(this.choices.find(({ isAdvised }) => isAdvised)?.input ?? IDLE));
    return events;
  }

  get question() {
    return this.until(() => this.choices.length > 0).choices;
  }

  answer(index) {
    this.step(this.question[index].input);
    return this;
  }
}
