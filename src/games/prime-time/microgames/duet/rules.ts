import type { Point } from '../../../../core/geometry';
import { message } from '../../../../core/message';
import type { Clock, Emit, Microgame, Tier } from '../../rules/microgame';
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

/** In quavers. A line is a bar of the diva's, and the mouse's answer in the same rhythm. */
export const [COUNT_IN, BAR, LINE, LINES] = [4, 8, 16, 4];
export const FINALE = COUNT_IN + (LINES - 1) * LINE;
export const GLASSES = 3;
export const MOUSE: Point = { x: 850, y: 650 };
/** An early press and the note that it misses are one slip. */
const SLIP_SECONDS = 0.45;

const PLAIN = ['x.x.x...', 'x...x.x.', 'x.x...x.'];
const QUICK = ['x.xxx...', 'xxx.x...', 'x...xxx.', 'xxx...x.'];
const OFFBEAT = ['x..xx.x.', 'xx.xx.x.', 'x..x..x.', 'x.xx..x.'];
/** In the finale they trade single notes up the scale: `d` is hers, and `m` the mouse's. */
const TRADING = 'd.m.d.m.d.m.d.m.';

export interface Duet {
  tier: Tier;
  /** The quavers on which the diva sings. */
  calls: number[];
  notes: Note[];
  /** When each glass broke. */
  slips: number[];
  clock: Clock;
}

/** Humming along with the diva does no harm. */
function isMouseTurn(time: number): boolean {
  const quaver = time / QUAVER_SECONDS;
  return quaver >= FINALE + 1 || (quaver >= COUNT_IN && (quaver - COUNT_IN) % LINE >= BAR - 1);
}

function slip({ slips }: Duet, time: number, emit: Emit): void {
  if (slips.some((at) => time - at < SLIP_SECONDS)) return;
  slips.push(time);
  emit('shatter');
}

/** Those on which a press could be wanted. */
const BEATS = Array.from({ length: (LINES * LINE) / 2 }, (_, beat) => COUNT_IN + 2 * beat).filter(
  (beat) => isMouseTurn(beat * QUAVER_SECONDS),
);

/** Sing each of the diva's phrases back to her. Every slip breaks a glass. */
export const rules: Microgame<Duet> = {
  id: 'duet',
  scheme: 'button',
  beats: 36,
  isBoss: true,
  whenTimeIsUp: 'lost',
  needsWords: false,

  start(tier, random) {
    const some = (bars: readonly string[], count: number): string[] =>
      random.shuffled(bars).slice(0, count);
    const bars = [
      ...some(PLAIN, byTier(tier, 2, 1, 0)),
      ...some(QUICK, 1),
      ...some(OFFBEAT, byTier(tier, 0, 1, 2)),
    ];
    const score =
      bars.map((bar) => bar.replaceAll('x', 'd') + bar.replaceAll('x', 'm')).join('') + TRADING;
    return {
      tier,
      calls: quaversOf('d', score, COUNT_IN),
      notes: quaversOf('m', score, COUNT_IN).map((quaver) => ({ quaver })),
      slips: [],
      clock: { time: 0, dt: 0 },
    };
  },

  step(duet, input, clock, emit) {
    const { tier, calls, notes, slips } = duet;
    const leeway = byTier(tier, 0.2, 0.17, 0.15);
    duet.clock = { time: clock.time + clock.dt, dt: clock.dt };
    const now = quaverStarting(clock);
    if (now !== undefined) {
      if (now % 2 === 0) emit(now < COUNT_IN ? 'count' : `band ${tier} ${now - COUNT_IN}`);
      if (calls.includes(now)) emit(`diva ${tier} ${now - COUNT_IN}`);
    }
    const pressedAt = timeOfPress(input, clock);
    if (pressedAt !== undefined) {
      const note = play(notes, pressedAt, leeway);
      if (note) emit(`mouse ${tier} ${note.quaver - COUNT_IN}`);
      else if (isMouseTurn(pressedAt)) slip(duet, clock.time, emit);
      else emit('hum');
    }
    if (miss(notes, clock.time, leeway)) slip(duet, clock.time, emit);
    if (slips.length >= GLASSES) return 'lost';
    return stillToPlay(notes).length === 0 ? 'won' : undefined;
  },

  scene: ({ notes, clock }) => sceneOf(notes, MOUSE, clock),
  describe: () => message('duet.picture'),
  choices: ({ notes, calls }, clock) =>
    rhythmChoices(
      notes,
      BEATS,
      (quaver, isNote) =>
        message(isNote ? 'duet.note' : calls.includes(quaver) ? 'duet.hers' : 'duet.rest'),
      clock,
    ),
  createBot: punctualBot,
};
