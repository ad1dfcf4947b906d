import type { Point } from '../../../../core/geometry';
import { message } from '../../../../core/message';
import type { Clock, Microgame, Tier } from '../../rules/microgame';
import { punctualBot, timeOfPress } from '../../rules/moments';
import { byTier } from '../../rules/parts';
import {
  miss,
  play,
  QUAVER_SECONDS,
  quaversOf,
  quaverStarting,
  rhythmChoices,
  sceneOf,
  stillToPlay,
  type Note,
} from '../../rules/rhythm';

export const SKIN: Point = { x: 350, y: 690 };
/** Each calls out this many quavers before it lands, so that the rhythm is an echo. */
const CALL = 2;
const FIRST_QUAVER = 6;
/** An `x` lands an acrobat on the drum, and a `!` dynamite. No call falls on a landing. */
const SCORES: Readonly<Record<Tier, readonly string[]>> = {
  1: [
    'x...x.....x',
    'x.....x...x',
    'x...x...x.....x',
    'x.....x...x...x',
    'x...x...x',
    'x...x.....x...x',
  ],
  2: [
    'x...xx....x...x',
    'x...x.....xx',
    'x.....xx..x...x',
    'x...x...xx....x',
    'x...xx....xx',
    'x.....x...x...xx',
  ],
  3: [
    'x...!...xx....xx',
    'xx..x...!...xx',
    'x...xx..!...xx',
    'xx..!...xx....x',
    'x...xx....!...xx',
    'xx....!...x...xx',
  ],
};

export interface Act {
  tier: Tier;
  notes: Note[];
  /** The quavers on which dynamite lands. */
  charges: number[];
  struckAt: number;
  clock: Clock;
}

export function leewayOf({ tier }: Act): number {
  return byTier(tier, 0.22, 0.19, 0.17);
}

/** Those on which a press could be wanted. */
const BEATS = Array.from({ length: 8 }, (_, beat) => FIRST_QUAVER + 2 * beat);

/** Beat the drum as each acrobat lands on it, and keep still in the rests. */
export const rules: Microgame<Act> = {
  id: 'drum',
  scheme: 'button',
  beats: 12,
  whenTimeIsUp: 'lost',
  needsWords: false,

  start(tier, random) {
    const score = random.pick(SCORES[tier]);
    return {
      tier,
      notes: quaversOf('x', score, FIRST_QUAVER).map((quaver) => ({ quaver })),
      charges: quaversOf('!', score, FIRST_QUAVER),
      struckAt: -Infinity,
      clock: { time: 0, dt: 0 },
    };
  },

  step(act, input, clock, emit) {
    const { notes, charges } = act;
    act.clock = { time: clock.time + clock.dt, dt: clock.dt };
    const now = quaverStarting(clock);
    if (now !== undefined) {
      if (now % 2 === 0) emit(`beat${(now / 2) % 4}`);
      if (notes.some(({ quaver }) => quaver === now + CALL)) emit('call');
      if (charges.includes(now + CALL)) emit('hiss');
    }
    const pressedAt = timeOfPress(input, clock);
    if (pressedAt !== undefined) {
      act.struckAt = pressedAt;
      if (play(notes, pressedAt, leewayOf(act))) emit('bounce', SKIN);
      // Until the first landing, the drummer is only warming up.
      else if (pressedAt < FIRST_QUAVER * QUAVER_SECONDS) emit('thud');
      else return 'lost';
    }
    if (miss(notes, clock.time, leewayOf(act))) return 'lost';
    return stillToPlay(notes).length === 0 ? 'won' : undefined;
  },

  scene: ({ notes, clock }) => sceneOf(notes, SKIN, clock),
  describe: ({ charges }) => message(charges.length > 0 ? 'drum.risky' : 'drum.picture'),
  choices: ({ notes, charges }, clock) =>
    rhythmChoices(
      notes,
      BEATS,
      (quaver, isNote) =>
        message(isNote ? 'drum.acrobat' : charges.includes(quaver) ? 'drum.charge' : 'drum.bare'),
      clock,
    ),
  createBot: punctualBot,
};
