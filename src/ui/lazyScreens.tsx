import { onDemand } from './parts/onDemand';

const LOADING = <p className="loading">Loading…</p>;

// Screens that are fetched when they are wanted, so that the menu and Coin Drop arrive sooner.
export const ScoresScreen = onDemand(() => import('./scores/ScoresScreen'), LOADING);
export const RulesScreen = onDemand(() => import('./screens/RulesScreen'), LOADING);
export const CreditsScreen = onDemand(() => import('./screens/CreditsScreen'), LOADING);
export const SettingsScreen = onDemand(() => import('./settings/SettingsScreen'), LOADING);
export const BackupScreen = onDemand(() => import('./sharing/BackupScreen'), LOADING);
export const ChallengeScreen = onDemand(() => import('./sharing/ChallengeScreen'), LOADING);
export const OwnReplayScreen = onDemand(() => import('./sharing/OwnReplayScreen'), LOADING);
