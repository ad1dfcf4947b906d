import { expect, row, test } from './fixtures';
import { everyMode, playLive } from './games';
import { perform } from './perform';

const SEED = 7;

/** Enough to leave a score, whichever way the mode keeps one. */
const hasEnough = ({ result, total, readouts }) =>
  result?.score > 0 || (total >= 3 && !readouts.some(({ id }) => id === 'goal'));

// The classic modes have specs of their own.
for (const game of everyMode.filter(({ info }) => info.isEndless)) {
  for (const device of ['pointer', 'keys', 'choices']) {
    test(
      `${game.name} is played from its menu to its table by ${device}`,
      { tag: '@long' },
      async ({ arcade, page }) => {
        const played = playLive(game, SEED, device, { hasEnough });
        expect(played.result.score).toBeGreaterThan(0);
        // A lesson can hold the clock, and the script is timed without one.
        const lessonsSkipped = [game.cabinet.id];
        await arcade.preload({
          settings: { waitForMe: device === 'choices' },
          progress: { lessonsSkipped },
        });
        await arcade.open(game.cabinet.id, SEED);
        await page.locator(`.ways a[href$="/play/${game.mode}"]`).press('Enter');
        await arcade.started();
        if ((await arcade.scene()).phase === 'waiting') await page.keyboard.press('Space');
        await perform(arcade, game, played);
        await arcade.finish();
        await arcade.more();
        await arcade.control('High Scores').click();
        await expect(row(page, game.words('table'))).toContainText(
          game.words('points', { amount: played.result.score }),
        );
      },
    );
  }
}
