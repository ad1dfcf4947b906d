import { SKILLS, type Bot } from '../../core/bots/bot';
import { FRACTIONS, IDLE, type Input, type SeatButton } from '../../core/input';
import { Random } from '../../core/random';
import { PressLimiter } from '../../core/recording';
import type { Simulation } from '../../core/simulation';
import { answerFor, type ShowdownGame } from '../../games/showdownEntry';
import { isBot, type Table } from '../../party/showdown';

/** Makes each tick's input from the players' presses, the bots', and any change of seats. */
export class SeatInput {
  readonly #simulation: Simulation;
  readonly #table: () => Table;
  readonly #bot: Bot;
  readonly #limiter = new PressLimiter();
  readonly #queue: SeatButton[] = [];

  constructor(game: ShowdownGame, seed: number, simulation: Simulation, table: () => Table) {
    this.#simulation = simulation;
    this.#table = table;
    this.#bot = game.createSeatsBot(
      (seat) => (isBot(table().seats[seat]) ? SKILLS[table().botSkill] : undefined),
      new Random(seed, `bots ${simulation.tick}`),
    );
  }

  /** `fraction` is that of the picture on the screen, so presses in one frame are a tie. */
  add(seat: number, isDown: boolean, fraction = 0): void {
    this.#queue.push({ seat, isDown, fraction: Math.floor(fraction * FRACTIONS) });
  }

  /** For a pause, in which a person's release may go unheard. */
  letGo(): void {
    for (const [seat, holder] of this.#table().seats.entries())
      if (holder?.hand) this.add(seat, false);
  }

  take(): Input {
    const { seats } = this.#table();
    const isPlaying = this.#simulation.status.phase === 'playing';
    const { buttons: bots = [] } = isPlaying ? this.#bot(this.#simulation.scene) : IDLE;
    this.#limiter.wait(1);
    const buttons = [...this.#queue.splice(0), ...bots.filter(({ seat }) => isBot(seats[seat]))];
    return {
      ...IDLE,
      answer: this.#changeOfSeat(),
      buttons: buttons.filter(() => this.#limiter.admit()),
    };
  }

  /** One a tick. Those who come go first, so that the rules never find too few left. */
  #changeOfSeat(): number {
    const { seats = [] } = this.#simulation.status;
    const changes = this.#table()
      .seats.map((wanted, seat) => ({ seat, handicap: wanted?.handicap ?? null }))
      .filter(
        ({ seat, handicap }) =>
          handicap !== (seats.find((one) => one.seat === seat)?.handicap ?? null),
      );
    const change = changes.find(({ handicap }) => handicap !== null) ?? changes[0];
    return change ? answerFor(change.seat, change.handicap) : 0;
  }
}
