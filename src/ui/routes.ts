import { useMemo, useSyncExternalStore } from 'react';
import { findMode, type Cabinet } from '../core/cabinet';
import { flagship, shownCabinets } from '../games/catalogue';
import { LARGEST_SEED } from '../storage/runFormat';

const SHELL_SCREENS = ['credits', 'settings', 'backup', 'party', 'exit'] as const;
const GAME_SCREENS = ['scores', 'rules', 'daily'] as const;

export const DAILIES = '#/daily';

export type Route =
  | { screen: (typeof SHELL_SCREENS)[number] | 'dailies' | 'unknown' }
  | { screen: 'replay'; code: string; activity: string | undefined }
  | { screen: 'menu' | (typeof GAME_SCREENS)[number]; cabinet: Cabinet }
  | { screen: 'play'; cabinet: Cabinet; mode: string }
  | { screen: 'practice'; cabinet: Cabinet; mode: string; round: string | undefined }
  | { screen: 'watch'; cabinet: Cabinet; runId: string; activity: 'watch' | 'race' };

function parseRoute(fragment: string): Route {
  // Some chat apps percent-encode the slashes of a link.
  const path = fragment.replaceAll(/%(?:25)*2f/gi, '/').replaceAll(/^#?\/?|\/$/g, '');
  const [first = '', second, third, ...extra] = path.split('/');
  if (first === '') return { screen: 'menu', cabinet: flagship };
  if (first === 'replay') return { screen: 'replay', code: second ?? '', activity: third };
  if (path === 'daily') return { screen: 'dailies' };

  const shellScreen = SHELL_SCREENS.find((name) => name === path);
  if (shellScreen) return { screen: shellScreen };

  const cabinet = shownCabinets.find(({ id }) => id === first);
  if (!cabinet || extra.length > 0) return { screen: 'unknown' };
  if (second === undefined) return { screen: 'menu', cabinet };
  if (second === 'practice' && cabinet.practiceMode)
    return { screen: 'practice', cabinet, mode: cabinet.practiceMode, round: third };
  if (third === undefined) {
    const screen = GAME_SCREENS.find((name) => name === second);
    return screen ? { screen, cabinet } : { screen: 'unknown' };
  }
  if (second === 'watch' || second === 'race')
    return { screen: 'watch', cabinet, runId: third, activity: second };
  const mode = second === 'play' && findMode(cabinet, third);
  const isPlay = mode && !mode.isUnlisted;
  return isPlay ? { screen: 'play', cabinet, mode: third } : { screen: 'unknown' };
}

/** The first game's menu has three addresses. */
export function isSameRoute(one: string, other: string): boolean {
  const describe = (address: string): string =>
    JSON.stringify(parseRoute(address), (key, value: Cabinet) =>
      key === 'cabinet' ? value.id : value,
    );
  return describe(one) === describe(other);
}

export function addressOf({ id }: Cabinet, ...parts: string[]): string {
  return ['#', id, ...parts].join('/');
}

export function goTo(address: string): void {
  location.hash = address;
}

function subscribe(onChange: () => void): () => void {
  window.addEventListener('hashchange', onChange);
  return () => window.removeEventListener('hashchange', onChange);
}

export function useRoute(): { route: Route; address: string } {
  const address = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => ({ route: parseRoute(address), address }), [address]);
}

/** A seed is a whole number that fits in 32 bits. Anything else is ignored. */
export function seedInQuery(query: string): number | undefined {
  const text = new URLSearchParams(query).get('seed') ?? '';
  return /^\d+$/.test(text) && Number(text) <= LARGEST_SEED ? Number(text) : undefined;
}
