import { SKILLS } from '../../../core/bots/bot';
import type { SeatButton } from '../../../core/input';
import { Random } from '../../../core/random';
import type { Scene } from '../../../core/scene';
import { ticksIn } from '../../../core/time';
import { seated } from '../rules/bots';
import type { Effect, Entrant } from '../rules/contest';
import { sceneOf, startRound, stepRound, type Round } from '../rules/round';
import type { ContestView } from './contestView';

/** Bots playing a contest, to show it. It is no part of the match, and is laid out differently. */
export class Demo {
  readonly round: Round;
  readonly #view: ContestView;
  readonly #hands: ((scene: Scene) => SeatButton[])[];

  constructor(view: ContestView, entrants: readonly Entrant[], seed: number, ticksShown: number) {
    const random = new Random(seed, 'demo');
    this.#view = view;
    this.round = startRound(view.rules, entrants, random);
    this.#hands = entrants.map(({ seat }, player) =>
      seated(seat, view.rules.createBot(player, SKILLS.regular, random), random),
    );
    this.playTo(ticksShown);
  }

  /** Plays on until it has been shown for so many ticks. */
  playTo(ticks: number): Effect[] {
    const { round } = this;
    const { rules, demoFrom } = this.#view;
    const effects: Effect[] = [];
    while (!round.winners && round.tick < ticksIn(demoFrom) + ticks) {
      const scene = sceneOf(rules, round);
      const moves = this.#hands.flatMap((hand) => hand(scene));
      effects.push(...stepRound(rules, round, moves));
    }
    return effects;
  }
}
