import { lazy } from 'react';

// Screens that are fetched when they are wanted, so that the menu and Coin Drop arrive sooner.
export const ScoresScreen = lazy(() => import('./scores/ScoresScreen'));
export const RulesScreen = lazy(() => import('./screens/RulesScreen'));
export const CreditsScreen = lazy(() => import('./screens/CreditsScreen'));
export const SettingsScreen = lazy(() => import('./settings/SettingsScreen'));
export const BackupScreen = lazy(() => import('./sharing/BackupScreen'));
export const ChallengeScreen = lazy(() => import('./sharing/ChallengeScreen'));
export const OwnReplayScreen = lazy(() => import('./sharing/OwnReplayScreen'));
