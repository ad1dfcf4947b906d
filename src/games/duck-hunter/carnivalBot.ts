import { createAimingBot } from '../../core/bots/aimingBot';
import type { Bot, Policy, Skill } from '../../core/bots/bot';
import { IDLE } from '../../core/input';
import type { Random } from '../../core/random';
import { isRewardInView, type Scene, type Thing } from '../../core/scene';
import { ticksIn } from '../../core/time';
import { createPlanner, type Aim } from './carnivalPlanner';
import { RELOAD } from './rules/carnival/rules';
import type { Version } from './rules/carnival/versions';
import { FIELD } from './rules/tuning';

/** The time from choosing a target to hitting it. */
export function leadOf(skill: Skill): number {
  return ticksIn(skill.reaction + 1.6 * skill.secondsPerBit);
}

/** A hand for a plan. It leads each target along the curve that it has seen it take. */
export function createShooter(plan: (scene: Scene) => Aim, skill: Skill, random: Random): Bot {
  const lead = leadOf(skill);
  const seen = new Map<number, { vx: number; vy: number }>();
  let order: readonly number[] = [];
  let ticksIdle = 0;
  const aim = createAimingBot(FIELD, ({ id }) => order.indexOf(id), skill, random);

  function alongCurve({ id, kind, role, value, radius, x, y, vx, vy }: Thing): Thing {
    const last = seen.get(id) ?? { vx, vy };
    seen.set(id, { vx, vy });
    const bend = { vx: vx + ((vx - last.vx) * lead) / 2, vy: vy + ((vy - last.vy) * lead) / 2 };
    return { id, kind, role, value, radius, x, y, ...bend };
  }

  return (scene) => {
    const led = scene.things.map(alongCurve);
    const { targets, wouldReload } = plan(scene);
    if (scene.shots === 0) return IDLE;
    order = targets.map(({ id }) => id);
    const wanted = led.filter(({ id, role }) => role === 'hazard' || order.includes(id));
    ticksIdle = wanted.some((thing) => isRewardInView(thing, FIELD)) ? 0 : ticksIdle + 1;
    const input = aim({ things: wanted });
    return wouldReload && ticksIdle >= ticksIn(skill.reaction) && input === IDLE ? RELOAD : input;
  };
}

export function createBot(version: Version, skill: Skill, random: Random, policy: Policy): Bot {
  return createShooter(createPlanner(version, leadOf(skill), policy), skill, random);
}
