import { powerOf, type PerkId } from '../rules/jackpot/machine/perks/index';
import { beginWave } from '../rules/jackpot/shop/rules';
import type { ShopGame } from '../rules/jackpot/shop/state';
import type { Twist } from '../rules/jackpot/tuning';
import type { DayRuleId } from './goals';

/** The perks that a run starts with, and any twist that is in every wave. */
interface DayRule {
  perks: readonly PerkId[];
  fixture?: Twist;
}

const STARS = 2;

export const RULES: Readonly<Record<string, DayRule>> = {
  fireworks: { perks: ['firecracker', 'popcorn'] },
  savings: { perks: ['interest', 'nestEgg'] },
  pinball: { perks: ['pinball', 'magnet'] },
  lightsOut: { perks: ['lightning', 'polish'], fixture: 'blackout' },
  leafPeeper: { perks: ['autumn', 'umbrella'] },
  circus: { perks: ['trampoline', 'net'] },
  feverPitch: { perks: ['thermometer', 'encore'] },
  gale: { perks: ['press', 'domino'], fixture: 'wind' },
  mouseFeast: { perks: ['mouse', 'sacks'] },
} satisfies Record<DayRuleId, DayRule>;

/** Changes a run that has just been started. */
export function applyRule(game: ShopGame, { perks, fixture }: DayRule): ShopGame {
  game.perks = perks.map((id) => ({
    id,
    stars: STARS,
    power: powerOf(id, STARS),
    paid: 0,
    count: 0,
    waves: 0,
  }));
  game.fixture = fixture;
  beginWave(game, 1, [], []);
  return game;
}
