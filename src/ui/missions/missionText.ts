import type { Mission } from '../../career/missions';
import { isPlainMode } from '../../core/cabinet';
import { addressOf } from '../../store/routes';
import { wordsOf } from '../../text/translate';

export function lineOfMission({ cabinet, line, goal }: Mission): string {
  return wordsOf(cabinet)(line, { goal });
}

/** Its game, and its mode unless that goes without saying. */
export function placeOfMission({ cabinet, mode }: Mission): string {
  const words = wordsOf(cabinet, mode);
  return isPlainMode(cabinet, mode) ? words('title') : `${words('title')} · ${words('name')}`;
}

/** It starts a run in which the mission counts. */
export function addressOfMission({ cabinet, mode }: Mission): string {
  return addressOf(cabinet, 'play', mode);
}
