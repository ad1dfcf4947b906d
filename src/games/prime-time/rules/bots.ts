// A microgame's bot is one of these. Each sees only the scene, and has the usual errors.
import { createAimingBot } from '../../../core/bots/aimingBot';
import type { Bot, Skill } from '../../../core/bots/bot';
import { centreOf, distance, lengthOf, type Point } from '../../../core/geometry';
import { headingOf, HEADINGS, IDLE, pressAt, pressing, steering } from '../../../core/input';
import { repeated } from '../../../core/lists';
import { Random } from '../../../core/random';
import type { Scene } from '../../../core/scene';
import { TICKS_PER_SECOND, ticksIn } from '../../../core/time';
import type { Microgame } from './microgame';
import { FIELD } from './tuning';

type BotMaker = (skill: Skill, random: Random) => Bot;

const BUTTON = pressing(pressAt(centreOf(FIELD), FIELD));
const TICKS_BETWEEN_LOOKS = 4;
const TICKS_BETWEEN_VEERS = 16;

/** Presses whatever is right, the most valuable first. */
export const pickingBot: BotMaker = (skill, random) =>
  createAimingBot(FIELD, ({ value }) => (value > 0 ? -value : Infinity), skill, random);

/** Presses the button once it has reacted to a reward appearing. */
export const reactingBot: BotMaker = (skill, random) =>
  timingBot(({ things }) =>
    things.some(({ value }) => value > 0) ? ticksIn(skill.reaction) : undefined,
  )(skill, random);

/** Sees a moment coming, `ticksUntil` away, and presses for it. It lets pass one that comes too soon. */
export function timingBot(ticksUntil: (scene: Scene) => number | undefined): BotMaker {
  return (skill, random) => {
    let ticksToPress: number | undefined;
    return (scene) => {
      const ticks = ticksToPress === undefined ? ticksUntil(scene) : undefined;
      if (ticks !== undefined && ticks >= ticksIn(skill.reaction)) {
        ticksToPress = Math.round(random.gaussian(ticks, skill.timingError * TICKS_PER_SECOND));
      }
      if (ticksToPress === undefined || ticksToPress-- > 0) return IDLE;
      ticksToPress = undefined;
      return BUTTON;
    };
  };
}

/** Presses as the next reward that is on its way draws level with the player. */
export const meetingBot: BotMaker = timingBot(({ player, things }) => {
  if (!player) return undefined;
  return things
    .filter(({ role, vx }) => role === 'reward' && vx !== 0)
    .map(({ x, vx }) => (player.x - x) / vx)
    .find((ticks) => ticks >= 0);
});

/** Heads for where the goal was when it last had time to react. With no goal, it stands. */
export function steeringBot(goalOf: (scene: Scene) => Point | undefined): BotMaker {
  return (skill, random) => {
    const seen: (Point | undefined)[] = repeated(
      undefined,
      Math.round(ticksIn(skill.reaction) / TICKS_BETWEEN_LOOKS),
    );
    let goal: Point | undefined;
    let [ticks, veer] = [0, 0];
    return (scene) => {
      if (ticks % TICKS_BETWEEN_LOOKS === 0) {
        const next = goalOf(scene);
        seen.push(next && { x: next.x, y: next.y });
        goal = seen.shift();
      }
      if (ticks++ % TICKS_BETWEEN_VEERS === 0)
        veer = random.gaussian(0, (skill.headingErrorDegrees / 360) * HEADINGS);
      const { player } = scene;
      if (!player || !goal) return IDLE;
      // It lets go early or late by its timing error.
      const slack = lengthOf(player.vx, player.vy) * skill.timingError * TICKS_PER_SECOND;
      if (distance(player, goal) <= Math.max(20, slack)) return IDLE;
      return steering(
        Math.round(headingOf(goal.x - player.x, goal.y - player.y) + veer + HEADINGS) % HEADINGS,
      );
    };
  };
}

/** Each round gets a fresh bot of its microgame's kind. */
export function showBot(microgames: readonly Microgame[]): BotMaker {
  return (skill, random) => {
    let number: number | undefined;
    let bot: Bot | undefined;
    return (scene) => {
      const { round } = scene;
      if (round?.number !== number)
        bot = microgames.find(({ id }) => id === round?.id)?.createBot(skill, random);
      number = round?.number;
      return bot?.(scene) ?? IDLE;
    };
  };
}
