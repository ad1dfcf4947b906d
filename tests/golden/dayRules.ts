// One short run for each rule of the day, and the setups of the first days. Neither ever changes.
import { existsSync, readFileSync } from 'node:fs';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { loadRules } from '../../src/core/cabinet';
import { finalScore } from '../../src/core/game';
import { ticksIn } from '../../src/core/time';
import { cabinets } from '../../src/games/catalogue';
import { FIRST_DAY, leadingDailyOf } from '../../src/scores/leadingDaily';
import { encodeLink } from '../../src/sharing/link';
import { trace } from './corpus/trace';

const MOST_TICKS = ticksIn(100);
const playStyle = { device: 'mouse', speed: 100, untimed: false };

/** For each version that has rules of the day: the first day on which each of them is played. */
export const dayRuleSets = cabinets.flatMap((cabinet) =>
  cabinet.modes.flatMap(({ id, versions }) =>
    versions.flatMap(({ dayRules }, index) => {
      if (!dayRules) return [];
      const first = Math.max(FIRST_DAY, dayRules.firstDay);
      const days = Object.keys(dayRules.goals).map((_, later) => first + later);
      return [
        { cabinet, days, path: `tests/fixtures/day-rules/${cabinet.id}-${id}-v${index + 1}.json` },
      ];
    }),
  ),
);

export const recordedIn = (path) =>
  existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : [];

export function recordDayRules({ cabinet, days }) {
  return Promise.all(
    days.map(async (day) => {
      const { setup, rule } = leadingDailyOf(cabinet, day);
      const game = await loadRules(cabinet, setup);
      const { simulation, recording } = autoplay(game, setup.seed, SKILLS.novice, {
        mostTicks: MOST_TICKS,
      });
      const run = { game: cabinet.id, setup, playStyle, recording };
      const link = encodeLink({ ...run, name: 'Bot', day, score: finalScore(simulation.status) });
      return { day, rule, ...trace(game, run), link };
    }),
  );
}
