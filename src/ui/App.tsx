import { useMemo, useState, type ReactNode } from 'react';
import type { Cabinet } from '../core/cabinet';
import { flagship } from '../games/catalogue';
import { ServicesContext, type Services } from './context';
import { ErrorBoundary } from './errors/ErrorBoundary';
import { FailureScreen } from './errors/FailureScreen';
import * as Lazy from './lazyScreens';
import { MenuScreen } from './menu/MenuScreen';
import { useMenuKeys } from './navigation/useMenuKeys';
import { useMenuPad } from './navigation/useMenuPad';
import { useSwitchScan } from './navigation/useSwitchScan';
import { VisitContext } from './navigation/visit';
import { Announcer } from './parts/Announcer';
import { PlayScreen } from './play/PlayScreen';
import { addressOf, useRoute, type Route } from './routes';
import { Backdrop } from './stage/Backdrop';
import { useLanguage } from './useLanguage';
import { useWindowEvents } from './useWindowEvents';

function screenFor(route: Route): ReactNode {
  switch (route.screen) {
    case 'menu':
      return <MenuScreen cabinet={route.cabinet} />;
    case 'play':
      return <PlayScreen cabinet={route.cabinet} mode={route.mode} />;
    case 'daily':
      return <PlayScreen cabinet={route.cabinet} mode={route.cabinet.dailyMode} origin="daily" />;
    case 'dailies':
      return <Lazy.DailyScreen />;
    case 'scores':
      return <Lazy.ScoresScreen cabinet={route.cabinet} />;
    case 'rules':
      return <Lazy.RulesScreen cabinet={route.cabinet} />;
    case 'practice':
      return <Lazy.PracticeScreen {...route} />;
    case 'watch':
      return <Lazy.OwnReplayScreen {...route} />;
    case 'replay':
      return <Lazy.ChallengeScreen code={route.code} activity={route.activity} />;
    case 'party':
      return <Lazy.PartyScreen />;
    case 'credits':
      return <Lazy.CreditsScreen />;
    case 'settings':
      return <Lazy.SettingsScreen />;
    case 'backup':
      return <Lazy.BackupScreen />;
    case 'exit':
      return <Lazy.FarewellScreen />;
    case 'unknown':
      break;
  }
  return <Lazy.UnknownScreen />;
}

interface Arrival {
  address: string;
  cameFrom: string | null;
  cabinet: Cabinet;
}

/** These draw their own scenery. */
const HAS_CANVAS: ReadonlySet<Route['screen']> = new Set([
  'play',
  'daily',
  'watch',
  'practice',
  'party',
  'replay',
] as const);

function Shell(): ReactNode {
  useLanguage();
  useWindowEvents();
  useMenuKeys();
  useMenuPad();
  useSwitchScan();

  const { route, address } = useRoute();
  const named = 'cabinet' in route ? route.cabinet : undefined;
  const [visit, setVisit] = useState<Arrival>({
    address,
    cameFrom: null,
    cabinet: named ?? flagship,
  });
  if (visit.address !== address)
    setVisit({ address, cameFrom: visit.address, cabinet: named ?? visit.cabinet });
  const context = useMemo(
    () => ({ cameFrom: visit.cameFrom, menu: addressOf(visit.cabinet) }),
    [visit],
  );

  return (
    <VisitContext value={context}>
      {!HAS_CANVAS.has(route.screen) && (
        <Backdrop cabinet={visit.cabinet} isLively={route.screen === 'menu'} />
      )}
      <ErrorBoundary key={address} fallback={(error) => <FailureScreen error={error} />}>
        {screenFor(route)}
      </ErrorBoundary>
      <Announcer />
    </VisitContext>
  );
}

export function App(services: Services): ReactNode {
  return (
    <ServicesContext value={services}>
      <Shell />
    </ServicesContext>
  );
}
