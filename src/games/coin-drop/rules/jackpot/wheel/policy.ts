import type { Policy } from '../../../../../core/bots/bot';
import { twistsAt, type WheelGame } from './state';
import { BONUS, planOfWave } from './tuning';

/** How many times the next goal the last wave must have made, to play on and to take the harder twist. */
const MARGINS: Readonly<Record<Policy, { playOn: number; harder: number }>> = {
  careful: { playOn: 1.8, harder: Infinity },
  usual: { playOn: 1.2, harder: 3 },
  bold: { playOn: 1, harder: 2.5 },
};

/** The index of a policy's answer to the question that is being asked. */
export function answer({ wave, wheelStop }: WheelGame, policy: Policy): number {
  const margin = wave.tally.score / planOfWave(wave.number + 1).goal;
  if (wheelStop === null) return margin >= MARGINS[policy].playOn ? 0 : 1;
  const [first, second] = twistsAt(wheelStop);
  const isFirstHarder = BONUS[first] > BONUS[second];
  return isFirstHarder === margin >= MARGINS[policy].harder ? 0 : 1;
}
