import type { GameInfo } from '../core/info';
import { triesOn } from '../storage/daily';
import type { SavedRun } from '../storage/savedRun';
import { bestScore, playedAs, runsIn } from '../storage/tables';
import type { Settings } from '../storage/settings';

interface Best {
  score: number;
  assisted: boolean;
}

/** Leagues never mix. The one that the next run would enter is looked in first. */
function leaguesFor({ speed, waitForMe, oneSwitch }: Settings): boolean[] {
  const isAssisted = speed < 100 || waitForMe || oneSwitch;
  return [isAssisted, !isAssisted];
}

function bestAmong(runs: readonly SavedRun[], assisted: boolean): Best[] {
  const score = bestScore(playedAs(runs, assisted));
  return score === undefined ? [] : [{ score, assisted }];
}

/** The best in the mode that the menu would start, or else in the first that has one. */
export function menuBest(
  runs: readonly SavedRun[],
  info: GameInfo,
  settings: Settings,
): (Best & { mode: string }) | undefined {
  const modes = [settings.difficulties[info.id] ?? [], info.modes.map(({ id }) => id)].flat();
  return leaguesFor(settings).flatMap((assisted) =>
    modes.flatMap((mode) =>
      bestAmong(runsIn(runs, { game: info.id, mode, assisted }), assisted).map((best) => ({
        mode,
        ...best,
      })),
    ),
  )[0];
}

export function dailyBest(
  runs: readonly SavedRun[],
  game: string,
  day: number,
  settings: Settings,
): Best | undefined {
  const tries = triesOn(runs, game, day);
  return leaguesFor(settings).flatMap((assisted) => bestAmong(tries, assisted))[0];
}
