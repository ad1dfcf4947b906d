import type { ComponentType, ReactNode } from 'react';
import { Loading } from './parts/Loading';
import { onDemand } from './parts/onDemand';

/** Fetched when it is wanted, so that the menu and Coin Drop arrive sooner. */
function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): (props: Props) => ReactNode {
  return onDemand(load, <Loading />);
}

export const ScoresScreen = lazy(() => import('./scores/ScoresScreen'));
export const CounterScreen = lazy(() => import('./counter/CounterScreen'));
export const RulesScreen = lazy(() => import('./rules/RulesScreen'));
export const PartyScreen = lazy(() => import('./party/PartyScreen'));
export const ShowdownScreen = lazy(() => import('./showdown/ShowdownScreen'));
export const CreditsScreen = lazy(() => import('./credits/CreditsScreen'));
export const SettingsScreen = lazy(() => import('./settings/SettingsScreen'));
export const BackupScreen = lazy(() => import('./backup/BackupScreen'));
export const ChallengeScreen = lazy(() => import('./challenge/ChallengeScreen'));
export const RacesScreen = lazy(() => import('./challenge/RacesScreen'));
export const DailyScreen = lazy(() => import('./daily/DailyScreen'));
export const PracticeScreen = lazy(() => import('./practice/PracticeScreen'));
export const UnknownScreen = lazy(() => import('./errors/UnknownScreen'));
export const FarewellScreen = lazy(() => import('./farewell/FarewellScreen'));
export const ObstacleScreen = lazy(() => import('./errors/ObstacleScreen'));
