import { createAimingBot } from '../../core/bots/aimingBot';
import type { Bot, Policy, Skill } from '../../core/bots/bot';
import { IDLE } from '../../core/input';
import { Random } from '../../core/random';
import { isRewardInView, ticksToLeave, type Thing } from '../../core/scene';
import { ticksIn } from '../../core/time';
import { areInLine } from './rules/carnival/lines';
import { RELOAD } from './rules/carnival/rules';
import { WATERLINE } from './rules/carnival/tuning';
import { FIELD } from './rules/tuning';

/** How long each policy will wait for a line, and with how few shots it reloads in a lull. */
const HABITS: Readonly<Record<Policy, { patience: number; reloadsAt: number }>> = {
  careful: { patience: 0, reloadsAt: 4 },
  usual: { patience: ticksIn(0.8), reloadsAt: 3 },
  bold: { patience: ticksIn(3), reloadsAt: 2 },
};
/** What hovers is taken to be leaving this long after it was first seen. */
const USUAL_STAY = ticksIn(3.5);
const LOOK_EVERY = 8;

/** Shoots whatever is nearest to escaping, unless it is about to be in line. */
export function createBot(skill: Skill, random: Random, policy: Policy): Bot {
  const { patience, reloadsAt } = HABITS[policy];
  const lead = ticksIn(skill.reaction + 1.6 * skill.secondsPerBit);
  const seen = new Map<number, { since: number; vx: number; vy: number }>();
  let tick = 0;

  function urgency(thing: Thing): number {
    const stay = USUAL_STAY - (tick - (seen.get(thing.id)?.since ?? tick));
    return thing.kind === 'golden' ? -Infinity : Math.min(stay, ticksToLeave(thing, FIELD));
  }

  /** It leads a target along the curve that it has seen it take. */
  function alongCurve(thing: Thing): Thing {
    const { id, kind, role, value, radius, x, y, vx, vy } = thing;
    const last = seen.get(id) ?? { since: tick, vx, vy };
    seen.set(id, { since: last.since, vx, vy });
    const bend = { vx: vx + ((vx - last.vx) * lead) / 2, vy: vy + ((vy - last.vy) * lead) / 2 };
    return { id, kind, role, value, radius, x, y, ...bend };
  }

  function isWorthWaitingFor(thing: Thing, things: readonly Thing[]): boolean {
    if (patience === 0 || thing.role === 'hazard') return false;
    const balloon = things.find(({ kind, x }) => kind === 'balloon' && x === thing.x);
    if (balloon) return thing !== balloon || balloon.y > WATERLINE - Math.min(300, 3 * patience);
    const isInLine = (ticks: number): boolean =>
      things.some(
        (other) => other !== thing && other.role === 'reward' && areInLine(thing, other, ticks),
      );
    if (isInLine(lead) && isInLine(lead - LOOK_EVERY)) return false;
    const latest = Math.min(lead + patience, ticksToLeave(thing, FIELD) - lead);
    for (let ticks = lead; ticks <= latest; ticks += LOOK_EVERY) if (isInLine(ticks)) return true;
    return false;
  }

  const aim = createAimingBot(FIELD, urgency, skill, random);
  let ticksIdle = 0;

  return ({ things, shots = 0 }) => {
    tick++;
    const led = things.map(alongCurve);
    if (shots === 0) return IDLE;
    const wanted = led.filter((thing) => !isWorthWaitingFor(thing, led));
    ticksIdle = wanted.some((thing) => isRewardInView(thing, FIELD)) ? 0 : ticksIdle + 1;
    const isLull = ticksIdle >= ticksIn(skill.reaction);
    return isLull && shots <= reloadsAt ? RELOAD : aim({ things: wanted });
  };
}
