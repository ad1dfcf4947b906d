import { watchWork, workDuring } from '../../support/idleWatch.js';
import { judge, note } from '../support/report.js';

const inWords = ({ pictures, frames, polls }) =>
  `${pictures} pictures, ${frames} frames, ${polls} polls`;

/** A second's work on the real clock, at rest and just before. */
export async function idle(lab) {
  const { page } = await lab.newPage();
  await page.addInitScript(watchWork);
  const secondAfter = async (seconds) => {
    await page.waitForTimeout(seconds * 1000);
    return workDuring(page, () => page.waitForTimeout(1000));
  };
  const drawsNothing = (label, work) =>
    judge(label, inWords(work), 'no pictures', work.pictures === 0);

  await page.goto(lab.url);
  note('A menu, just opened', inWords(await secondAfter(2)));
  const rest = await secondAfter(60);
  const isAtRest = Object.values(rest).every((count) => count === 0);
  judge('A menu, untouched for a minute', inWords(rest), 'none', isAtRest);

  await page.getByRole('link', { name: 'New Game' }).click();
  note('In play', inWords(await secondAfter(4)));
  await page.keyboard.press('Escape');
  drawsNothing('Paused', await secondAfter(1));
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Play again' }).waitFor();
  drawsNothing('A settled result', await secondAfter(10));
}
