import { centreOf } from '../../../../core/geometry';
import { minBy } from '../../../../core/math';
import { message } from '../../../../core/message';
import type { Clock, Microgame, Tier } from '../../rules/microgame';
import { choicesAt, dueAt, punctualBot, timeOfPress } from '../../rules/moments';
import { byTier } from '../../rules/parts';
import { FIELD } from '../../rules/tuning';

/** The cat barges in, the pig turns its back, or the mouse does not jump high enough. */
export type Flaw = 'cat' | 'pig' | 'mouse';

/** A moment at which the family comes together. */
export interface Pose {
  at: number;
  flaw?: Flaw;
}

export interface Sitting {
  tier: Tier;
  poses: Pose[];
  takenAt?: number;
  clock: Clock;
}

const SECONDS_APART = 1.3;

/** A pose is held this long on each side of its moment. */
export function holdOf({ tier }: Sitting): number {
  return byTier(tier, 0.28, 0.19, 0.13);
}

export function poseNearest({ poses }: Sitting, time: number): Pose {
  return minBy(poses, ({ at }) => Math.abs(at - time)) ?? { at: 0 };
}

/** Take the one photo while all the family is in the frame, and the cat is not. */
export const rules: Microgame<Sitting> = {
  id: 'snap',
  scheme: 'button',
  beats: 12,
  whenTimeIsUp: 'lost',
  needsWords: true,

  start(tier, random) {
    const [one, other] = random.shuffled(
      byTier<readonly Flaw[]>(
        tier,
        ['cat', 'cat'],
        ['cat', 'pig'],
        [random.pick(['cat', 'pig']), 'mouse'],
      ),
    );
    // The last pose is a second chance.
    const flaws = [...random.shuffled([one, undefined]), other, undefined];
    const first = random.between(1.2, 1.4);
    return {
      tier,
      poses: flaws.map((flaw, index) => ({ at: first + index * SECONDS_APART, flaw })),
      clock: { time: 0, dt: 0 },
    };
  },

  step(sitting, input, clock, emit) {
    const { time, dt } = clock;
    sitting.clock = { time: time + dt, dt };
    const { at, flaw } = poseNearest(sitting, time);
    const gathersAt = at - 0.5;
    if (time <= gathersAt && time + dt > gathersAt) emit(flaw ?? 'boing');
    sitting.takenAt = timeOfPress(input, clock);
    if (sitting.takenAt === undefined) return undefined;
    emit('shutter');
    return !flaw && Math.abs(sitting.takenAt - at) <= holdOf(sitting) ? 'won' : 'lost';
  },

  scene(sitting) {
    const { poses, clock } = sitting;
    const isAhead = ({ at, flaw }: Pose): boolean => !flaw && at + holdOf(sitting) > clock.time;
    return {
      things: poses.flatMap((pose, id) =>
        isAhead(pose) ? [dueAt(id, pose.at, centreOf(FIELD), clock)] : [],
      ),
    };
  },

  describe: () => message('snap.picture'),

  choices: ({ poses }, clock) =>
    choicesAt(
      poses.map(({ at, flaw }) => ({
        at,
        about: message(`snap.${flaw ?? 'perfect'}`),
        isRight: !flaw,
      })),
      clock,
    ),

  createBot: punctualBot,
};
