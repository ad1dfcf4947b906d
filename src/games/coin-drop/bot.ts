import { createAimingBot } from '../../core/bots/aimingBot';
import type { Bot, Skill } from '../../core/bots/bot';
import type { Random } from '../../core/random';
import { ticksToLeave, type Thing } from '../../core/scene';
import { FIELD } from './rules/tuning';

/** The most valuable coin first, and of equals the one nearest the floor. */
function rank(coin: Thing): number {
  return ticksToLeave(coin, FIELD) - coin.value * 100;
}

export function createBot(skill: Skill, random: Random): Bot {
  return createAimingBot(FIELD, rank, skill, random);
}
