import type { Rules } from '../../../../../core/game';
import { type Input } from '../../../../../core/input';
import { message } from '../../../../../core/message';
import { FEVER_STREAK, STEPS } from '../../../../shared/rules/combo';
import { countDown } from '../../countdown';
import { stepChange } from '../machine/change';
import { runMachine, startMachine, stopMachine } from '../machine/machine';
import { prospectOf, worthOf } from '../machine/prospects';
import { PERKS } from '../machine/perks/index';
import { closeWave, openWave, stackedOn, startJackpot, walkAway } from '../state';
import type { Twist } from '../tuning';
import { coinChoices, createWave, isFinished } from '../wave';
import { answersIn } from './answers';
import { shopChoices } from './choices';
import { countEvent } from './counts';
import { afterBuying, canAfford, openShop, pickedOffer } from './shop';
import {
  createMachine,
  planWith,
  worksOf,
  type Shop,
  type ShopEvent,
  type ShopGame,
} from './state';
import { statusOf } from './status';
import { KEY_LINE, planOfWave } from './tuning';

/** Bots and play by ear weigh a coin's value against its urgency, which a large one would swamp. */
const MOST_VALUE = 100;

/** Sets up a wave for the perks that are held. */
export function beginWave(
  game: ShopGame,
  number: number,
  twists: readonly Twist[],
  events: ShopEvent[],
): void {
  const { seed, perks, combo } = game;
  const fixtures = [...perks.map(({ id }) => PERKS[id]), game].flatMap(
    ({ fixture }) => fixture ?? [],
  );
  openWave(game, createWave(seed, number, planWith(perks, number), twists, fixtures), events);
  game.machine = createMachine(seed, game.wave, perks);
  game.combo = { ...combo, steps: STEPS, feverStreak: FEVER_STREAK };
  game.perks = perks.map((held) => ({ ...held, count: 0, waves: held.waves + 1 }));
  startMachine(worksOf(game, events));
}

/** The drizzle begins with the countdown, so that the first coin has change to fall through. */
function warmUp(game: ShopGame, events: ShopEvent[]): void {
  stepChange(worksOf(game, events));
  countDown(game, events);
}

function play(game: ShopGame, input: Input, events: ShopEvent[]): void {
  const works = worksOf(game, events);
  runMachine(works, input);
  if (!isFinished(game.wave, game.combo)) return;
  stopMachine(works);
  closeWave(game, game.wave.tally.score, events);
}

function playOn(game: ShopGame, shop: Shop, twist: Twist, events: ShopEvent[]): void {
  const offer = pickedOffer(shop);
  const number = game.wave.number + 1;
  Object.assign(game, afterBuying(game, shop, offer), { shop: null });
  if (offer)
    events.push({
      type: 'bought',
      perk: offer.id,
      say: message('say.bought', { name: message(`choice.${offer.id}`) }),
    });
  beginWave(game, number, stackedOn(game.wave, twist, planOfWave(number)), events);
}

function hear(game: ShopGame, shop: Shop, reply: number, events: ShopEvent[]): void {
  const answer = answersIn(game, shop)[reply - 1];
  switch (answer?.type) {
    case 'pick':
    case 'sell': {
      const change = answer.type === 'pick' ? { picked: answer.index } : { selling: answer.slot };
      const changed = { ...shop, ...change };
      if (!canAfford(game, changed, pickedOffer(changed))) return;
      game.shop = changed;
      events.push({ type: 'picked' });
      break;
    }
    case 'playOn':
      playOn(game, shop, answer.twist, events);
      break;
    case 'walkAway':
      game.shop = null;
      walkAway(game, events);
      break;
    case undefined:
      break;
  }
}

function wait(game: ShopGame, events: ShopEvent[]): void {
  if (--game.ticksLeft > 0) return;
  game.shop = openShop(game);
  events.push({ type: 'shopOpened' });
}

export const rules: Rules<ShopGame, ShopEvent> = {
  start(seed) {
    const wave = createWave(seed, 1, planOfWave(1), []);
    return {
      ...startJackpot(seed, wave),
      perks: [],
      machine: createMachine(seed, wave, []),
      shop: null,
      counts: {},
    };
  },

  step(game, input) {
    const events: ShopEvent[] = [];
    if (game.phase === 'countdown') warmUp(game, events);
    else if (game.phase === 'playing') play(game, input, events);
    else if (game.shop) hear(game, game.shop, input.answer, events);
    else if (game.phase === 'between') wait(game, events);
    for (const event of events) countEvent(game, event);
    return events;
  },

  status: statusOf,

  /** Change is not among the things: it counts in the value of each coin that would draw it in. */
  scene(game) {
    const works = worksOf(game);
    const things = game.wave.inSight.map((coin) => {
      if (coin.role === 'hazard' || coin.value === 0) return coin;
      const { id, kind, role, x, y, vx, vy, radius } = coin;
      const value = Math.min(MOST_VALUE, prospectOf(works, coin));
      return { id, kind, role, value, x, y, vx, vy, radius };
    });
    return { things, catchLine: KEY_LINE };
  },

  choices: (game) =>
    game.shop
      ? shopChoices(game, game.shop)
      : coinChoices(game.wave, (coin) => worthOf(worksOf(game), coin)),
};
