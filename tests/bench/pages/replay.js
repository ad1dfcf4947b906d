import { checkChallenge } from '../../../src/store/challenge';

export async function millisecondsToCheck(code) {
  const start = performance.now();
  const { status } = await checkChallenge(code);
  const milliseconds = performance.now() - start;
  if (status.result?.levels.length !== 3) throw new Error('The replay is not of three levels.');
  return milliseconds;
}
