import type { ReactNode } from 'react';
import type { Services } from '../controller/services';
import { isRunRoute, type Route, type RunRoute } from '../store/routes';
import { ServicesContext, useArcade } from './context';
import { ErrorBoundary } from './errors/ErrorBoundary';
import { FailureScreen } from './errors/FailureScreen';
import { HallScreen } from './hall/HallScreen';
import * as Lazy from './lazyScreens';
import { MenuScreen } from './menu/MenuScreen';
import { useMenuKeys } from './navigation/useMenuKeys';
import { useMenuPad } from './navigation/useMenuPad';
import { useSwitchScan } from './navigation/useSwitchScan';
import { Announcer } from './parts/Announcer';
import { RunScreen } from './play/RunScreen';
import { Backdrop } from './stage/Backdrop';
import { useLanguage } from './useLanguage';
import { useWindowEvents } from './useWindowEvents';

function screenFor(route: Exclude<Route, RunRoute>): ReactNode {
  switch (route.screen) {
    case 'menu':
      return <MenuScreen cabinet={route.cabinet} />;
    case 'games':
      return <HallScreen />;
    case 'dailies':
      return <Lazy.DailyScreen />;
    case 'counter':
      return <Lazy.CounterScreen tab={route.tab} />;
    case 'scores':
      return <Lazy.ScoresScreen cabinet={route.cabinet} />;
    case 'rules':
      return <Lazy.RulesScreen cabinet={route.cabinet} />;
    case 'practice':
      return <Lazy.PracticeScreen cabinet={route.cabinet} mode={route.mode} />;
    case 'challenge':
      return <Lazy.ChallengeScreen code={route.code} />;
    case 'races':
      return <Lazy.RacesScreen />;
    case 'party':
      return <Lazy.PartyScreen />;
    case 'showdown':
      return <Lazy.ShowdownScreen />;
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

function Shell(): ReactNode {
  useLanguage();
  useWindowEvents();
  useMenuKeys();
  useMenuPad();
  useSwitchScan();

  const { number, route, cabinet } = useArcade((arcade) => arcade.visit);
  const hasOwnScenery =
    isRunRoute(route) || ['party', 'showdown', 'challenge'].includes(route.screen);
  return (
    <>
      {!hasOwnScenery && <Backdrop cabinet={cabinet} isBehindMenu={route.screen === 'menu'} />}
      <ErrorBoundary key={number} fallback={(error) => <FailureScreen error={error} />}>
        {isRunRoute(route) ? <RunScreen /> : screenFor(route)}
      </ErrorBoundary>
      <Announcer />
    </>
  );
}

export function App(services: Services): ReactNode {
  return (
    <ServicesContext value={services}>
      <Shell />
    </ServicesContext>
  );
}
