import type { Mission } from '../../career/missions';
import { chosenMode, modeOf } from '../../core/cabinet';
import type { Settings } from '../../storage/settings';
import { addressOf } from '../../store/routes';
import { wordsOf } from '../../text/translate';

type Difficulties = Settings['difficulties'];

export function lineOfMission({ cabinet, line, goal }: Mission): string {
  return wordsOf(cabinet)(line, { goal });
}

/** The player's own difficulty, if the mission counts in it. */
function modeOfMission({ cabinet, modes, mode }: Mission, difficulties: Difficulties): string {
  const chosen = chosenMode(cabinet, difficulties);
  return modes.includes(chosen) ? chosen : mode;
}

export function placeOfMission(mission: Mission, difficulties: Difficulties): string {
  const words = wordsOf(mission.cabinet, modeOfMission(mission, difficulties));
  return `${words('title')} · ${words('name')}`;
}

/** It starts a run in which the mission counts. */
export function addressOfMission(mission: Mission, difficulties: Difficulties): string {
  const { cabinet, round } = mission;
  const mode = modeOfMission(mission, difficulties);
  if (round) return addressOf(cabinet, 'practice', round);
  return modeOf(cabinet, mode).menu === 'none'
    ? addressOf(cabinet, 'daily')
    : addressOf(cabinet, 'play', mode);
}
