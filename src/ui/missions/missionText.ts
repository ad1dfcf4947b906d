import type { Mission } from '../../career/missions';
import { modeOf } from '../../core/cabinet';
import { addressOf } from '../../store/routes';
import { wordsOf } from '../../text/translate';

export function lineOfMission({ cabinet, line, goal }: Mission): string {
  return wordsOf(cabinet)(line, { goal });
}

export function placeOfMission({ cabinet, mode }: Mission): string {
  const words = wordsOf(cabinet, mode);
  return `${words('title')} · ${words('name')}`;
}

/** It starts a run in which the mission counts. */
export function addressOfMission({ cabinet, mode, round }: Mission): string {
  if (round) return addressOf(cabinet, 'practice', round);
  return modeOf(cabinet, mode).menu === 'none'
    ? addressOf(cabinet, 'daily')
    : addressOf(cabinet, 'play', mode);
}
