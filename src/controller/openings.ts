// What an address opens.
import { startOf } from '../core/cabinet';
import { shownCabinets } from '../games/catalogue';
import { isOpenOn, leadingDailyOn } from '../scores/leadingDaily';
import { dailyDayOf, guestOf, type RunRequest, type SuspendedRun } from '../scores/run';
import type { SavedRun } from '../scores/savedRun';
import type { Arcade } from '../store/arcadeStore';
import type { RunRoute } from '../store/routes';
import type { Obstacle } from '../store/runSlice';
import { asRival, dailyRun, leadingRun, practiceRun, raceRun, soloRun } from './requests';

export type Opening =
  | { request: RunRequest }
  | { suspended: SuspendedRun }
  | { saved: SavedRun }
  | { obstacle: Obstacle };

function openingOfDay(arcade: Arcade, day: number | undefined): Opening {
  if (day === undefined || !isOpenOn(day, arcade.today))
    return { obstacle: { id: day !== undefined && day > arcade.today ? 'dayToCome' : 'noDay' } };
  const daily = leadingDailyOn(day, shownCabinets);
  const begun = arcade.suspendedIn({ game: daily.cabinet.id, setup: daily.setup });
  const isSame = begun && dailyDayOf(begun) === day && hasSomethingAtStake(begun);
  return isSame ? { suspended: begun } : { request: leadingRun(arcade, daily) };
}

export function openingOf(arcade: Arcade, route: Exclude<RunRoute, { code: string }>): Opening {
  if (route.screen === 'leadingDaily') return openingOfDay(arcade, route.day);
  const { cabinet } = route;
  if (route.screen === 'play') return { request: soloRun(arcade, cabinet, route.mode, route) };
  if (route.screen === 'daily') return { request: dailyRun(arcade, cabinet) };
  if (route.screen === 'practise')
    return { request: practiceRun(arcade, cabinet, route.mode, route.round) };

  const saved = arcade.runs.find(({ id, game }) => id === route.runId && game === cabinet.id);
  if (route.screen === 'run') {
    const suspended = arcade.findSuspended(route.runId);
    const isOver = saved && saved.result.outcome !== 'unfinished';
    if (typeof suspended === 'string' && !isOver) return { obstacle: { id: suspended } };
    if (typeof suspended === 'object' && !guestOf(suspended) && !isOver) return { suspended };
    return saved ? { saved } : { obstacle: { id: 'noRun' } };
  }
  if (!saved?.replay) return { obstacle: { id: 'noReplay' } };
  const { setup, replay } = saved;
  return route.screen === 'watch'
    ? { request: { kind: 'replay', replay, cabinet, setup } }
    : { request: raceRun(arcade, { cabinet, setup, rival: asRival(saved) }) };
}

/** Whether giving it up would be noticed, so that the player is asked first. */
export function hasSomethingAtStake({ kind, setup, replay, whereabouts }: SuspendedRun): boolean {
  return (
    kind !== 'practice' && (replay.moves !== '' || whereabouts.level > startOf(setup.parameters))
  );
}
