import type { PicturesDue, Sprite } from '../../../core/view';
import { still } from '../../../graphics/sprites';
import type { Schedule } from '../rules/formats';
import type { Show } from '../rules/show';
import { FIELD } from '../rules/tuning';
import type { MicrogameView } from './microgameView';

/** Even at three times the first pace, these take five seconds. */
const ROUNDS_AHEAD = 3;

export interface Staged {
  view: MicrogameView;
  backdrop: Sprite;
  all: readonly Sprite[];
}

/** Holds the microgames that are off stage, and knows which of them come on next. */
export class Wings {
  readonly #staged: ReadonlyMap<string, Staged>;
  readonly #schedule: Schedule;
  #due: (PicturesDue & { round: number }) | undefined;

  constructor(views: readonly MicrogameView[], schedule: Schedule) {
    this.#schedule = schedule;
    this.#staged = new Map(
      views.map((view) => {
        const backdrop = { ...still(view.backdrop, FIELD.width), isOpaque: true };
        return [view.rules.id, { view, backdrop, all: [backdrop, ...view.sprites] }];
      }),
    );
  }

  get sprites(): Sprite[] {
    return [...this.#staged.values()].flatMap(({ all }) => all);
  }

  stagingOf(id: string): Staged {
    const found = this.#staged.get(id);
    if (!found) throw new RangeError(`No microgame is called "${id}"`);
    return found;
  }

  /** The round changes as a break begins, so a show that has to wait does so behind the curtain. */
  picturesDue({ seed, round: { id, number } }: Show): PicturesDue {
    if (this.#due?.round !== number) {
      const { rounds = Infinity } = this.#schedule.format;
      const coming = Array.from(
        { length: Math.min(ROUNDS_AHEAD, rounds - number) },
        (_, index) => this.#schedule.planOf(seed, number + 1 + index).microgame.id,
      );
      const soon = coming.flatMap((next) => this.#picturesOf(next));
      this.#due = { round: number, now: this.#picturesOf(id), soon };
    }
    return this.#due;
  }

  /** Its own `picture` is for the result, if this round ends the show. */
  #picturesOf(id: string): string[] {
    const { view, all } = this.stagingOf(id);
    return [view.picture, ...all.map(({ url }) => url)];
  }
}
