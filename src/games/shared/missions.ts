import type { MissionInfo } from '../../core/cabinet';
import all from './art/badge-all.svg';
import clean from './art/badge-clean.svg';
import lastLife from './art/badge-last-life.svg';
import no from './art/badge-no.svg';
import quick from './art/badge-quick.svg';
import streak from './art/badge-streak.svg';

export const BADGES = { all, clean, lastLife, no, quick, streak } as const;

export type Where = Pick<MissionInfo, 'modes' | 'round'>;

/** So that a game's list has one line a mission. */
export function mission(
  id: string,
  where: Where,
  count: string,
  goal: number,
  picture: string,
  badge?: string,
): MissionInfo {
  return { id, ...where, count, goal, picture, badge };
}
