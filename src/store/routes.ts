import { findMode, laterStartsOf, practiceSetup, type Cabinet } from '../core/cabinet';
import { flagship, onlyCabinet, shownCabinets } from '../games/catalogue';
import { dateOf, dayOfDate } from '../scores/daily';
import { LARGEST_SEED } from '../storage/runFormat';

const SHELL_SCREENS = ['credits', 'settings', 'backup', 'party', 'races', 'games', 'exit'] as const;
const GAME_SCREENS = ['scores', 'rules', 'daily'] as const;
const SAVED_RUN_SCREENS = ['run', 'watch', 'race'] as const;

const COUNTER_TABS = ['prizes', 'missions', 'rivals', 'trophies'] as const;
export type CounterTab = (typeof COUNTER_TABS)[number];

export const DAILIES = '#/daily';
export const HALL = '#/games';
export const RACES = '#/races';
export const PARTY = '#/party';
export const SHOWDOWN = '#/showdown';

/** Each of these puts a run on the screen. */
export type RunRoute =
  | { screen: 'play'; cabinet: Cabinet; mode: string; start?: number }
  | { screen: 'daily'; cabinet: Cabinet }
  /** It has no `day` if its date is none. */
  | { screen: 'leadingDaily'; day?: number }
  | { screen: 'practise'; cabinet: Cabinet; mode: string; round: string }
  | { screen: (typeof SAVED_RUN_SCREENS)[number]; cabinet: Cabinet; runId: string }
  | { screen: 'challengeRun'; code: string; activity: 'watch' | 'race' };

export type Route =
  | RunRoute
  | { screen: (typeof SHELL_SCREENS)[number] | 'dailies' | 'showdown' | 'unknown' }
  | { screen: 'counter'; tab: CounterTab }
  | { screen: 'challenge'; code: string }
  | { screen: 'menu' | 'scores' | 'rules'; cabinet: Cabinet }
  | { screen: 'practice'; cabinet: Cabinet; mode: string };

export function isRunRoute(route: Route): route is RunRoute {
  return [
    'play',
    'daily',
    'leadingDaily',
    'practise',
    'challengeRun',
    ...SAVED_RUN_SCREENS,
  ].includes(route.screen);
}

function practiceRoute(cabinet: Cabinet, mode: string, round = ''): Route {
  return practiceSetup(cabinet, mode, 0, round)
    ? { screen: 'practise', cabinet, mode, round }
    : { screen: 'practice', cabinet, mode };
}

function playRoute(cabinet: Cabinet, id?: string, level?: string): Route {
  const mode = findMode(cabinet, id);
  if (!mode || mode.menu === 'none') return { screen: 'unknown' };
  if (level === undefined) return { screen: 'play', cabinet, mode: mode.id };
  const start = laterStartsOf(mode).find((one) => String(one) === level);
  return start ? { screen: 'play', cabinet, mode: mode.id, start } : { screen: 'unknown' };
}

function gameRoute(cabinet: Cabinet, second?: string, third?: string, ...extra: string[]): Route {
  if (second === 'play' && extra.length <= 1) return playRoute(cabinet, third, extra[0]);
  if (extra.length > 0) return { screen: 'unknown' };
  if (second === undefined) return { screen: 'menu', cabinet };
  if (second === 'practice' && cabinet.rounds)
    return practiceRoute(cabinet, cabinet.rounds.practiceMode, third);
  if (third === undefined) {
    const screen = GAME_SCREENS.find((name) => name === second);
    return screen ? { screen, cabinet } : { screen: 'unknown' };
  }
  const screen = SAVED_RUN_SCREENS.find((name) => name === second);
  return screen ? { screen, cabinet, runId: third } : { screen: 'unknown' };
}

export function parseRoute(fragment: string): Route {
  const path = fragment
    // Some chat apps percent-encode the slashes of a link, and some sites add parameters to it.
    .replaceAll(/%(?:25)*2f/gi, '/')
    .replace(/^#?\/?/, '')
    .replace(/\/?(?:[?&#].*)?$/s, '');
  const [first = '', second, third, ...extra] = path.split('/');
  if (first === '') return { screen: 'menu', cabinet: flagship };
  if (first === 'replay') {
    const code = second ?? '';
    return code && (third === 'watch' || third === 'race')
      ? { screen: 'challengeRun', code, activity: third }
      : { screen: 'challenge', code };
  }
  if (path === 'daily') return { screen: 'dailies' };
  // It is no part of any one game, so a game that is shown alone does without it.
  if (path === 'showdown' && !onlyCabinet) return { screen: 'showdown' };
  if (first === 'daily')
    return { screen: 'leadingDaily', day: dayOfDate(path.slice('daily/'.length)) };
  const tab = COUNTER_TABS.find((name) => addressOfCounter(name) === `#/${path}`);
  if (tab) return { screen: 'counter', tab };

  const shellScreen = SHELL_SCREENS.find((name) => name === path);
  if (shellScreen) return { screen: shellScreen };

  const cabinet = shownCabinets.find(({ id }) => id === first);
  return cabinet ? gameRoute(cabinet, second, third, ...extra) : { screen: 'unknown' };
}

/** The first game's menu has three addresses. */
export function isSameRoute(one: string, other: string): boolean {
  const describe = (address: string): string =>
    JSON.stringify(parseRoute(address), (key, value: Cabinet) =>
      key === 'cabinet' ? value.id : value,
    );
  return describe(one) === describe(other);
}

export function addressOf({ id }: { id: string }, ...parts: string[]): string {
  return ['#', id, ...parts].join('/');
}

export function addressOfStart(cabinet: Cabinet, mode: string, start: number): string {
  return addressOf(cabinet, 'play', mode, ...(start > 1 ? [String(start)] : []));
}

export function addressOfCounter(tab: CounterTab = 'prizes'): string {
  return tab === 'prizes' ? '#/prizes' : `#/prizes/${tab}`;
}

/** It starts that day's leading daily, or carries it on. */
export function addressOfDaily(day: number): string {
  return `${DAILIES}/${dateOf(day)}`;
}

export function goTo(address: string): void {
  location.hash = address;
}

/** A seed is a whole number that fits in 32 bits. Anything else is ignored. */
export function seedInQuery(query: string): number | undefined {
  const text = new URLSearchParams(query).get('seed') ?? '';
  return /^\d+$/.test(text) && Number(text) <= LARGEST_SEED ? Number(text) : undefined;
}
