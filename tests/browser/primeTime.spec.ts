import { expect, row, test } from './fixtures';
import { gameOf, playLive } from './games';
import { perform } from './perform';

const SEED = 7;
const show = gameOf('prime-time', 'classic');

for (const device of ['pointer', 'keys']) {
  test(
    `the show is played past its first boss by ${device}`,
    { tag: '@long' },
    async ({ arcade, page }) => {
      test.slow();
      const played = playLive(show, SEED, device, { hasEnough: ({ level }) => level > 10 });
      expect(played.result.score).toBeGreaterThanOrEqual(8);
      await arcade.preload({ progress: { lessonsSkipped: ['prime-time'] } });
      await arcade.open('prime-time/play/classic', SEED);
      await perform(arcade, show, played);
      expect(await arcade.until(({ level }) => level === 11)).toMatchObject({
        lives: expect.any(Number),
        round: expect.any(String),
      });
      await arcade.finish();
      await arcade.more();
      await arcade.control('High Scores').click();
      await expect(row(page, 'Rounds won').getByRole('cell').nth(1)).toHaveText(
        String(played.result.score),
      );
    },
  );
}

test('the show’s first rounds are won by pointer', async ({ arcade }) => {
  const played = playLive(show, SEED, 'pointer', { hasEnough: ({ level }) => level > 2 });
  await arcade.preload({ progress: { lessonsSkipped: ['prime-time'] } });
  await arcade.open('prime-time/play/classic', SEED);
  await perform(arcade, show, played);
  expect(await arcade.until(({ level }) => level === 3)).toMatchObject({ score: 2 });
});
