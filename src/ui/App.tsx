import { useMemo, useState, type ReactNode } from 'react';
import type { Cabinet } from '../core/game';
import { flagship } from '../games/catalogue';
import { FittingsContext, type Fittings } from './context';
import * as Lazy from './lazyScreens';
import { TrailContext } from './navigation/trail';
import { useMenuKeys } from './navigation/useMenuKeys';
import { useMenuPad } from './navigation/useMenuPad';
import { useSwitchScan } from './navigation/useSwitchScan';
import { Announcer } from './parts/Announcer';
import { Backdrop } from './parts/Backdrop';
import { ErrorBoundary } from './parts/ErrorBoundary';
import { PlayScreen } from './play/PlayScreen';
import { addressOf, useRoute, type Route } from './routes';
import { FailureScreen } from './screens/FailureScreen';
import { FarewellScreen } from './screens/FarewellScreen';
import { MenuScreen } from './screens/MenuScreen';
import { UnknownScreen } from './screens/UnknownScreen';
import { useWindowEvents } from './useWindowEvents';

function screenFor(route: Route): ReactNode {
  switch (route.screen) {
    case 'menu':
      return <MenuScreen info={route.cabinet.info} />;
    case 'play':
      return <PlayScreen cabinet={route.cabinet} mode={route.mode} origin="fresh" />;
    case 'daily':
      return (
        <PlayScreen cabinet={route.cabinet} mode={route.cabinet.info.dailyMode} origin="daily" />
      );
    case 'scores':
      return <Lazy.ScoresScreen info={route.cabinet.info} />;
    case 'rules':
      return <Lazy.RulesScreen info={route.cabinet.info} />;
    case 'watch':
      return <Lazy.OwnReplayScreen cabinet={route.cabinet} runId={route.runId} />;
    case 'replay':
      return <Lazy.ChallengeScreen code={route.code} activity={route.activity} />;
    case 'credits':
      return <Lazy.CreditsScreen />;
    case 'settings':
      return <Lazy.SettingsScreen />;
    case 'backup':
      return <Lazy.BackupScreen />;
    case 'exit':
      return <FarewellScreen />;
    case 'unknown':
      break;
  }
  return <UnknownScreen />;
}

interface Visit {
  address: string;
  cameFrom: string | null;
  cabinet: Cabinet;
}

/** These draw their own scenery. */
const HAS_CANVAS: ReadonlySet<Route['screen']> = new Set([
  'play',
  'daily',
  'watch',
  'replay',
] as const);

function Shell(): ReactNode {
  useWindowEvents();
  useMenuKeys();
  useMenuPad();
  useSwitchScan();

  const { route, address } = useRoute();
  const named = 'cabinet' in route ? route.cabinet : undefined;
  const [visit, setVisit] = useState<Visit>({
    address,
    cameFrom: null,
    cabinet: named ?? flagship,
  });
  if (visit.address !== address)
    setVisit({ address, cameFrom: visit.address, cabinet: named ?? visit.cabinet });
  const trail = useMemo(
    () => ({ cameFrom: visit.cameFrom, menu: addressOf(visit.cabinet.info) }),
    [visit],
  );

  return (
    <TrailContext value={trail}>
      {!HAS_CANVAS.has(route.screen) && (
        <Backdrop cabinet={visit.cabinet} isLively={route.screen === 'menu'} />
      )}
      <ErrorBoundary key={address} fallback={(error) => <FailureScreen error={error} />}>
        {screenFor(route)}
      </ErrorBoundary>
      <Announcer />
    </TrailContext>
  );
}

export function App(fittings: Fittings): ReactNode {
  return (
    <FittingsContext value={fittings}>
      <Shell />
    </FittingsContext>
  );
}
