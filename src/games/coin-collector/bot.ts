import type { Bot, Skill } from '../../core/bots/bot';
import { distance } from '../../core/geometry';
import { headingOf, HEADINGS, IDLE, steering, STOP } from '../../core/input';
import type { Random } from '../../core/random';
import { ticksIn, TICKS_PER_SECOND } from '../../core/time';
import { nextWaypoint } from './rules/wayfinding';
import { SQUARE } from './rules/square';
import { PLAYER } from './rules/tuning';

/** It looks again after this far at most, as anyone would who saw they were veering. */
const LONGEST_DASH = 2.5 * SQUARE.stride;

/** Stands while it reacts, then dashes straight towards the next point of a safe path. */
export function createBot(skill: Skill, random: Random): Bot {
  let ticksToReact = ticksIn(skill.reaction);
  let ticksToDash = 0;
  let heading = STOP;

  return (scene) => {
    if (ticksToDash-- > 0) return steering(heading);
    if (ticksToReact-- > 0) return IDLE;
    const { player } = scene;
    const goal = nextWaypoint(scene, SQUARE);
    if (!player || !goal) return IDLE;

    const veer = random.gaussian(0, (skill.headingErrorDegrees / 360) * HEADINGS);
    const ticks = Math.min(distance(player, goal), LONGEST_DASH) / PLAYER.speed;
    heading = Math.round(headingOf(goal.x - player.x, goal.y - player.y) + veer + HEADINGS);
    heading %= HEADINGS;
    ticksToDash = Math.round(random.gaussian(ticks, skill.timingError * TICKS_PER_SECOND)) - 1;
    ticksToReact = ticksIn(skill.reaction);
    return steering(heading);
  };
}
