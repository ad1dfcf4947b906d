import type { Cabinet } from '../core/cabinet';
import mouseHappy from './shared/cast/hero-cheer.svg';
import mouseHurt from './shared/cast/hero-dazed.svg';
import mouse from './shared/cast/hero-down-0.svg';
import runningMouse from './shared/cast/hero-side-1.svg';
import pig from './shared/cast/pig-calm.svg';
import pigHappy from './shared/cast/pig-happy.svg';
import pigHurt from './shared/cast/pig-hurt.svg';

export type Mood = 'calm' | 'happy' | 'hurt';

export const PIG: Readonly<Record<Mood, string>> = { calm: pig, happy: pigHappy, hurt: pigHurt };
export const MOUSE: typeof PIG = { calm: mouse, happy: mouseHappy, hurt: mouseHurt };
export const RUNNING_MOUSE: string = runningMouse;

export function hostPicture({ prizeSlots }: Cabinet, mood: Mood): string {
  return (prizeSlots?.includes('character') ? MOUSE : PIG)[mood];
}

export function isHostPicture(picture: string): boolean {
  return [PIG, MOUSE].some((moods) => Object.values(moods).includes(picture));
}
