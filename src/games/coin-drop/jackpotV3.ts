import { withEndings, type Choice, type Game, type Status } from '../../core/game';
import walkAway from './art/jackpot/walk-away.svg';
import save from './art/machine/save.svg';
import shopkeeper from './art/machine/shopkeeper.svg';
import { applyRule, RULES } from './dayRules/rules';
import { answer, answerOfRival } from './rules/jackpot/shop/policy';
import { rules } from './rules/jackpot/shop/rules';
import type { ShopGame } from './rules/jackpot/shop/state';
import { createTrackingBot } from './trackingBot';
import { ENDINGS } from './view/jackpot/endings';
import { PLAQUES } from './view/jackpot/sprites';
import { PERK_PICTURES } from './view/machine/pictures';
import { createView } from './view/machine/view';

const PICTURES = new Map<string, string>([
  ['nothing', save],
  ['walkAway', walkAway],
  ...PERK_PICTURES,
  ...Object.entries(PLAQUES).map(([twist, { url }]) => [twist, url] as const),
]);

function pictured<Item extends { id: string }>(items: readonly Item[]): Item[] {
  return items.map((item) => ({ ...item, picture: PICTURES.get(item.id) }));
}

function status(state: ShopGame): Status {
  const plain = rules.status(state);
  const { build } = plain;
  if (!build) return plain;
  const shop = build.shop && { ...build.shop, picture: shopkeeper };
  return { ...plain, build: { ...build, perks: pictured(build.perks), shop } };
}

const choices = (state: ShopGame): Choice[] => pictured(rules.choices(state));

export const game: Game = withEndings(
  {
    ...rules,
    status,
    choices,
    answer,
    answerToPlayOn: answerOfRival,
    createView,
    createBot: createTrackingBot,
    pictures: [shopkeeper, save, walkAway],
  },
  ENDINGS,
);

export function gameUnder(dayRule = ''): Game {
  const rule = RULES[dayRule];
  return rule ? { ...game, start: (seed) => applyRule(rules.start(seed), rule) } : game;
}
