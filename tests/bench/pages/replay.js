import { flagship } from '../../../src/games/catalogue';
import { checkChallenge } from '../../../src/sharing/challenge';

export async function millisecondsToCheck(code) {
  // Loading the game's sprites and tunes is no part of the check.
  await flagship.modes[0].versions[0].load();
  const start = performance.now();
  const { status } = await checkChallenge(code, [flagship]);
  const milliseconds = performance.now() - start;
  if (status.result?.levels.length !== 3) throw new Error('The replay is not of three levels.');
  return milliseconds;
}
