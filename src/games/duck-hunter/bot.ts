import { createAimingBot } from '../../core/bots/aimingBot';
import type { Bot, Skill } from '../../core/bots/bot';
import type { Random } from '../../core/random';
import { ticksToLeave } from '../../core/scene';
import { FIELD } from './rules/tuning';

/** Shoots whatever is nearest to escaping. */
export function createBot(skill: Skill, random: Random): Bot {
  return createAimingBot(FIELD, (target) => ticksToLeave(target, FIELD), skill, random);
}
