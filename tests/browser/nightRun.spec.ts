import { expect, row, test } from './fixtures';
import { gameOf, playByEar, playLive } from './games';
import { perform } from './perform';

const SEED = 7;
const night = gameOf('coin-collector', 'night');
const hasEnough = ({ level }) => level > 1;

/** The settings that each way of playing needs, and a run that was played so in Node. */
const WAYS = {
  pointer: [{}, () => playLive(night, SEED, 'pointer', { hasEnough })],
  keys: [{}, () => playLive(night, SEED, 'keys', { hasEnough })],
  'wait-for-me': [{ waitForMe: true }, () => playLive(night, SEED, 'choices', { hasEnough })],
  ear: [
    { playsByEar: true, speed: 50 },
    () => {
      const { script, ...result } = playByEar(night, SEED, { hasEnough });
      return { script, result };
    },
  ],
};

for (const [way, [settings, play]] of Object.entries(WAYS)) {
  test(
    `Night Run is played round its walls and through a gate by ${way}`,
    { tag: '@long' },
    async ({ arcade, page }) => {
      test.slow();
      const played = play();
      const [mapsCleared] = played.result.tieBreak;
      expect(mapsCleared).toBeGreaterThan(0);
      await arcade.preload({ settings, progress: { lessonsSkipped: [night.cabinet.id] } });
      await arcade.open('coin-collector/play/night', SEED);
      await arcade.started();
      await perform(arcade, night, played);
      await arcade.finish();
      await arcade.more();
      await arcade.control('High Scores').click();
      await expect(row(page, night.words('table'))).toContainText(
        night.words('points', { amount: played.result.score }),
      );
    },
  );
}
