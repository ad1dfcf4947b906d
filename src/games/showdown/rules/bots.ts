import type { Bot, Skill } from '../../../core/bots/bot';
import { FRACTIONS, IDLE, type SeatButton } from '../../../core/input';
import { itemWithId } from '../../../core/lists';
import type { Random } from '../../../core/random';
import type { Scene } from '../../../core/scene';
import { ticksIn } from '../../../core/time';
import type { ButtonBot, Contest } from './contest';

/** A bot's finger: told when to tap, and asked on every tick whether it is down. */
export class Finger {
  #ticksToGo: number | undefined;

  get isWaiting(): boolean {
    return this.#ticksToGo !== undefined;
  }

  /** It replaces any tap that was planned. */
  tapIn(seconds: number): void {
    this.#ticksToGo = Math.max(0, ticksIn(seconds));
  }

  cancel(): void {
    this.#ticksToGo = undefined;
  }

  tick(): boolean {
    if (this.#ticksToGo === undefined || this.#ticksToGo-- > 0) return false;
    this.cancel();
    return true;
  }
}

/** The seconds that it takes, this once, to answer something unforeseen. */
export function reactionOf({ reaction, timingError }: Skill, random: Random): number {
  return random.gaussian(reaction, timingError);
}

/** Turns what a bot holds into its seat's moves. */
export function seated<Sensed>(
  seat: number,
  bot: ButtonBot<Sensed>,
  random: Random,
): (sensed: Sensed) => SeatButton[] {
  let wasDown = false;
  return (sensed) => {
    const isDown = bot(sensed);
    if (isDown === wasDown) return [];
    wasDown = isDown;
    return [{ seat, isDown, fraction: random.below(FRACTIONS) }];
  };
}

/** Plays every seat of a match, each by a bot of its own. `skillOf` gives none for a seat to leave alone. */
export function matchBot(
  contests: readonly Contest[],
  skillOf: (seat: number) => Skill | undefined,
  random: Random,
): Bot {
  let number = 0;
  let hands: ((scene: Scene) => SeatButton[])[] = [];
  return (scene) => {
    const { round } = scene;
    if (round?.seats && round.number !== number) {
      const contest = itemWithId(contests, round.id);
      number = round.number;
      hands = round.seats.flatMap((seat, player) => {
        const skill = skillOf(seat);
        return skill ? [seated(seat, contest.createBot(player, skill, random), random)] : [];
      });
    }
    return { ...IDLE, buttons: hands.flatMap((hand) => hand(scene)) };
  };
}
