import type { Bot, Policy, Skill } from '../../core/bots/bot';
import { HEADINGS, IDLE, steering, STOP } from '../../core/input';
import { Random } from '../../core/random';
import { TICKS_PER_SECOND, ticksIn } from '../../core/time';
import { planFor } from './rules/night/plan';
import { bestDash } from './rules/night/route';

/** It looks again after this long at most, as anyone would who saw they were veering. */
const LONGEST_DASH = 42;
/** After this many looks at one reward, it tries another. */
const MOST_LOOKS = 12;

/** Stands while it reacts, then dashes the way that gains most for its risk. */
export function createNightBot(skill: Skill, random: Random, policy: Policy): Bot {
  const standTicks = ticksIn(skill.reaction);
  let ticksToReact = standTicks;
  let ticksToDash = 0;
  let heading = STOP;
  let sought: number | undefined;
  let shunned: number | undefined;
  let looks = 0;

  return (scene) => {
    if (ticksToDash-- > 0) return steering(heading);
    if (ticksToReact-- > 0) return IDLE;
    const plan = planFor(scene, policy, shunned);
    looks = plan?.target.id === sought ? looks + 1 : 0;
    sought = plan?.target.id;
    if (looks === MOST_LOOKS) shunned = sought;
    const dash = plan && bestDash(scene, plan, { policy, dashTicks: LONGEST_DASH, standTicks });
    if (!dash || dash.heading === STOP) {
      ticksToReact = standTicks / 2;
      return IDLE;
    }
    const veer = random.gaussian(0, (skill.headingErrorDegrees / 360) * HEADINGS);
    heading = Math.round(dash.heading + veer + HEADINGS) % HEADINGS;
    ticksToDash = Math.round(random.gaussian(dash.ticks, skill.timingError * TICKS_PER_SECOND)) - 1;
    ticksToReact = standTicks;
    return steering(heading);
  };
}
