import { pressOn } from '../../src/core/aiming';
import { IDLE, pressing } from '../../src/core/input';
import { Simulation } from '../../src/core/simulation';
import { inMode } from './games';

/** A game's real rules on the table, stepped by hand. */
export class Table extends Simulation {
  constructor(game, mode = game.mode, seed = 1) {
    super(inMode(game, mode), seed);
    this.field = game.field;
    this.words = inMode(game, mode).words;
  }

  get things() {
    return this.scene.things;
  }

  wait(ticks, input = IDLE) {
    return Array.from({ length: ticks }, () => this.step(input)).flat();
  }

  until(test, input = IDLE) {
    for (let ticks = 0; !test(); ticks++) {
      if (ticks > 20_000) throw new Error(`Never came true: ${test}`);
      this.step(input);
    }
    return this;
  }

  untilPhase(phase) {
    return this.until(() => this.status.phase === phase);
  }

  inView(...kinds) {
    return this.things.find(({ kind, x }) => kinds.includes(kind) && x > 0 && x < this.field.width);
  }

  next(...kinds) {
    return this.until(() => this.inView(...kinds)).inView(...kinds);
  }

  take(item) {
    return this.step(pressing(pressOn(item, this.things, this.field)));
  }

  /** Takes such things as they come, up to `most` or the end of the level. */
  takeAll(kinds, most = Infinity) {
    this.untilPhase('playing');
    for (let taken = 0; taken < most && this.status.phase === 'playing';) {
      const item = this.inView(...kinds);
      if (item) taken += this.take(item).length > 0 ? 1 : 0;
      else this.step(IDLE);
    }
    return this;
  }

  finishLevel() {
    return this.until(() => this.status.phase !== 'playing');
  }

  readout(id) {
    return this.words(this.status.readouts.find((readout) => readout.id === id).value);
  }

  /** Why the run ended, as the result says it. */
  get cause() {
    const { id, values } = this.status.ending;
    return this.words(`ending.${id}.cause`, values);
  }
}

export function thing(overrides) {
  return {
    id: 1,
    kind: 'us',
    role: 'reward',
    value: 10,
    x: 500,
    y: 500,
    vx: 0,
    vy: 0,
    radius: 40,
    ...overrides,
  };
}
