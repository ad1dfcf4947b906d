import { withEndings, type Choice, type Game } from '../../core/game';
import playOn from './art/jackpot/play-on.svg';
import walkAway from './art/jackpot/walk-away.svg';
import { ENDINGS } from './view/jackpot/endings';
import { answer } from './rules/jackpot/wheel/policy';
import { rules } from './rules/jackpot/wheel/rules';
import type { WheelGame } from './rules/jackpot/wheel/state';
import { createTrackingBot } from './trackingBot';
import { PLAQUES } from './view/jackpot/sprites';
import { createView } from './view/jackpot/wheel';

const PICTURES = new Map<string, string>([
  ['playOn', playOn],
  ['walkAway', walkAway],
  ...Object.entries(PLAQUES).map(([twist, { url }]) => [twist, url] as const),
]);

function choices(jackpot: WheelGame): Choice[] {
  return rules.choices(jackpot).map((choice) => ({ ...choice, picture: PICTURES.get(choice.id) }));
}

export const game: Game = withEndings(
  { ...rules, choices, answer, createView, createBot: createTrackingBot },
  ENDINGS,
);
