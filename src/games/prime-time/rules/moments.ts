// What the rounds share that ask for a press at set moments.
import type { Bot, Skill } from '../../../core/bots/bot';
import type { Choice } from '../../../core/game';
import { centreOf, type Point } from '../../../core/geometry';
import { FRACTIONS, IDLE, pressAt, pressing, type Input } from '../../../core/input';
import { remove } from '../../../core/lists';
import type { Message } from '../../../core/message';
import type { Random } from '../../../core/random';
import type { Thing } from '../../../core/scene';
import { ticksIn, TICKS_PER_SECOND } from '../../../core/time';
import { nowOrWait } from './choices';
import type { Clock } from './microgame';
import { target } from './parts';
import { FIELD } from './tuning';

/** The time of the picture that was pressed, if there was a press. */
export function timeOfPress({ presses: [press] }: Input, { time, dt }: Clock): number | undefined {
  return press && time + (dt * press.fraction) / FRACTIONS;
}

/** A press that is wanted `at` a time. It has no value until then, so that cues fall on the moment. */
export function dueAt(id: number, at: number, { x, y }: Point, { time, dt }: Clock): Thing {
  return {
    ...target(id, x, y, 80, Number(time + dt >= at)),
    meetsIn: dt ? (at - time) / dt : undefined,
  };
}

/** Where untimed play waits for a decision. */
interface Halt {
  at: number;
  about: Message;
  isRight: boolean;
}

/** The clock runs by itself from one halt to the next. */
export function choicesAt(halts: readonly Halt[], clock: Clock): Choice[] {
  const { time, dt } = clock;
  const halt = halts.find(({ at }) => time >= at && time < at + 1.5 * dt);
  return halt ? nowOrWait(halt.about, halt.isRight, 2 * dt, clock) : [];
}

/** Plans a press for each moment as soon as it is in view, so it can play several in quick succession. */
export function punctualBot(skill: Skill, random: Random): Bot {
  const seen = new Set<number>();
  const planned: number[] = [];
  let tick = 0;
  return ({ things }) => {
    tick++;
    for (const { id, meetsIn } of things) {
      if (meetsIn === undefined || seen.has(id)) continue;
      seen.add(id);
      const wait = Math.max(meetsIn, ticksIn(skill.reaction));
      planned.push(tick + Math.round(random.gaussian(wait, skill.timingError * TICKS_PER_SECOND)));
    }
    const due = planned.find((at) => at <= tick);
    if (due === undefined) return IDLE;
    remove(planned, due);
    return pressing(pressAt(centreOf(FIELD), FIELD));
  };
}
