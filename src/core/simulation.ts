import type { Choice, GameEvent, Rules, Status } from './game';
import type { Input } from './input';
import type { Scene } from './scene';

/** A game's rules with one run's state: what live play, replays, ghosts and bots all step. */
export class Simulation {
  readonly state: unknown;
  tick = 0;
  readonly #rules: Rules;
  #status: Status | null = null;

  constructor(rules: Rules, seed: number) {
    this.#rules = rules;
    this.state = rules.start(seed);
  }

  step(input: Input): readonly GameEvent[] {
    const events = this.#rules.step(this.state, input);
    this.tick++;
    if (events.length > 0) this.#status = null;
    return events;
  }

  /** The same object until an event changes it, so quiet frames build nothing. */
  get status(): Status {
    return (this.#status ??= this.#rules.status(this.state));
  }

  get scene(): Scene {
    return this.#rules.scene(this.state);
  }

  get choices(): readonly Choice[] {
    return this.#rules.choices(this.state);
  }
}
