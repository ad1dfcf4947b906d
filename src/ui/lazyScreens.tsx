import { Loading } from './parts/Loading';
import { onDemand } from './parts/onDemand';

const LOADING = <Loading />;

// Screens that are fetched when they are wanted, so that the menu and Coin Drop arrive sooner.
export const ScoresScreen = onDemand(() => import('./scores/ScoresScreen'), LOADING);
export const RulesScreen = onDemand(() => import('./rules/RulesScreen'), LOADING);
export const PartyScreen = onDemand(() => import('./party/PartyScreen'), LOADING);
export const CreditsScreen = onDemand(() => import('./credits/CreditsScreen'), LOADING);
export const SettingsScreen = onDemand(() => import('./settings/SettingsScreen'), LOADING);
export const BackupScreen = onDemand(() => import('./backup/BackupScreen'), LOADING);
export const ChallengeScreen = onDemand(() => import('./challenge/ChallengeScreen'), LOADING);
export const OwnReplayScreen = onDemand(() => import('./replay/OwnReplayScreen'), LOADING);
export const DailyScreen = onDemand(() => import('./daily/DailyScreen'), LOADING);
export const PracticeScreen = onDemand(() => import('./practice/PracticeScreen'), LOADING);
