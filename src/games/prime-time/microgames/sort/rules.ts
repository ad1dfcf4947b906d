import { message } from '../../../../core/message';
import type { Thing } from '../../../../core/scene';
import { pickingBot } from '../../rules/bots';
import { pickOne } from '../../rules/choices';
import type { Microgame } from '../../rules/microgame';
import { byTier, inRow, pressed, target } from '../../rules/parts';

export type Food = 'coin' | 'fish' | 'cheese';

const FOODS: readonly Food[] = ['coin', 'fish', 'cheese'];
export const TOSS_SECONDS = 0.25;

export interface Bin extends Thing {
  liking: Food;
}

export interface Helping {
  food: Food;
  bin: number;
  sentAt: number;
}

export interface Canteen {
  bins: Bin[];
  /** The first hangs under the machine. */
  queue: Food[];
  sent: Helping[];
}

function scene({ bins, queue }: Canteen): { things: Bin[] } {
  return { things: bins.map((bin) => ({ ...bin, value: Number(bin.liking === queue[0]) })) };
}

/** Send each thing that the machine drops to the diner who likes it. */
export const rules: Microgame<Canteen> = {
  id: 'sort',
  scheme: 'picking',
  beats: 11,
  whenTimeIsUp: 'lost',
  needsWords: true,

  start(tier, random) {
    const foods = FOODS.slice(0, byTier(tier, 2, 3, 3));
    const bins = random.shuffled(foods).map((liking, place) => ({
      ...target(place, inRow(place, foods.length, byTier(tier, 460, 320, 320)), 770, 148),
      liking,
    }));
    const helpings = [...foods, ...random.shuffled(foods)].slice(0, byTier(tier, 4, 5, 6));
    return { bins, queue: random.shuffled(helpings), sent: [] };
  },

  step({ bins, queue, sent }, input, { time }, emit) {
    const bin = pressed(bins, input);
    const [food] = queue;
    if (!bin || !food) return undefined;
    const last = sent.at(-1);
    const isDoubleTap = last?.bin === bin.id && time < last.sentAt + TOSS_SECONDS;
    if (isDoubleTap && food !== bin.liking) return undefined;
    queue.shift();
    sent.push({ food, bin: bin.id, sentAt: time });
    if (food !== bin.liking) return 'lost';
    emit(food, bin);
    return queue.length === 0 ? 'won' : undefined;
  },

  scene,
  describe: () => message('sort.picture'),

  choices(canteen, { time }) {
    const [food] = canteen.queue;
    const last = canteen.sent.at(-1);
    // The clock stops only once the last helping is out of the way.
    if (!food || (last && time < last.sentAt + TOSS_SECONDS)) return [];
    return pickOne(scene(canteen).things, ({ liking }) => message('sort.offer', { food, liking }));
  },

  createBot: pickingBot,
};
