// The tour's stops for rivals and the leading daily. Those in play continue a bot's run.
import { ladderOf } from '../../src/career/rivals';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { loadRules, newSetup } from '../../src/core/cabinet';
import { dayOf, dayOfDate } from '../../src/scores/daily';
import { leadingDailyOf } from '../../src/scores/leadingDaily';
import { whereaboutsOf } from '../../src/scores/run';
import { packReplay } from '../../src/storage/replays';
import { savedRun } from './runs';

export const EVE = dayOfDate('2026-12-24');

/** Progress in which these rivals have been beaten. */
export const beaten = (...ids) => ({
  feats: Object.fromEntries(ids.map((id) => [`rival/${id}`, { tickets: 10, run: 'earlier' }])),
});

/** The record of a bot's run, left on the first tick at which `isThere(status, tick)`. */
export async function leftAt(cabinet, setup, kind, isThere, skill = SKILLS.regular) {
  const game = await loadRules(cabinet, setup);
  let mostTicks;
  autoplay(game, setup.seed, skill, {
    afterTick: ({ status, tick }) => (mostTicks ??= isThere(status, tick) ? tick : undefined),
  });
  if (!mostTicks) throw new Error(`Never came true: ${isThere}`);
  const { simulation, recording } = autoplay(game, setup.seed, skill, { mostTicks });
  const { playedAt, playStyle } = savedRun();
  return {
    version: 1,
    id: 'left',
    game: cabinet.id,
    untimed: false,
    ...kind,
    setup,
    playedAt,
    playStyle,
    replay: packReplay(recording),
    whereabouts: whereaboutsOf(simulation.status),
  };
}

export const ladderSetup = (cabinet, seed = 3) =>
  newSetup(cabinet, ladderOf(cabinet)[0].mode, seed);

export async function resume(arcade, record) {
  await arcade.open(record.game);
  await arcade.page.evaluate(
    (text) => localStorage.setItem('coin-drop-arcade:suspended:left', text),
    JSON.stringify(record),
  );
  await arcade.page.goto(`${arcade.url}?inspect#/${record.game}/run/left`);
  await arcade.started();
  await markShown(arcade);
  await arcade.press('Resume');
  await arcade.advance(1600);
}

export function markShown({ page }) {
  return page.waitForFunction(
    () => {
      window.clock.frame(0);
      return /\d/.test(document.querySelector('.of-rival dd')?.textContent ?? '');
    },
    null,
    { polling: 50 },
  );
}

const progress = (more) => JSON.stringify({ version: 1, ...more });

export function rivalStops(cabinets) {
  const [coinDrop, , hunter, primeTime] = cabinets;
  const taught = { progress: progress({ lessonsSkipped: cabinets.map(({ id }) => id) }) };
  const today = dayOf(Date.now());
  const late = { tickets: 0, run: '' };
  return [
    {
      name: 'rival-ladders',
      raw: {
        progress: progress(
          beaten(
            'coin-drop/1',
            'coin-drop/2',
            'duck-hunter/1',
            ...ladderOf(primeTime).map(({ id }) => id),
          ),
        ),
      },
      reach: (arcade) => arcade.open('prizes/rivals'),
    },
    {
      name: 'rival-past-day',
      raw: {
        progress: progress({ feats: { [`late/${today - 1}`]: late, [`late/${today - 9}`]: late } }),
        days: JSON.stringify({ version: 1, games: { 'coin-drop': [[today - 6, today - 3]] } }),
      },
      async reach(arcade) {
        await arcade.open('daily');
        await arcade.page.getByRole('button', { name: 'Day before' }).click();
        await arcade.page.locator('.others summary').click();
        await arcade.page.locator('.standing b', { hasText: /\d/ }).waitFor();
      },
    },
    {
      name: 'rival-no-day',
      reach: (arcade) =>
        arcade.page
          .goto(`${arcade.url}?inspect#/daily/2026-02-30`)
          .then(() => arcade.page.getByRole('heading').waitFor()),
    },
    ...cabinets.map((cabinet) => ({
      name: `rival-leads-${cabinet.id}`,
      raw: taught,
      async reach(arcade) {
        // Under that day's rule, Jackpot's first wave is passed by doing nothing.
        const [setup, kind] =
          cabinet === coinDrop
            ? [ladderSetup(cabinet), { kind: 'solo', rung: 1 }]
            : [leadingDailyOf(cabinet, EVE).setup, { kind: 'daily', day: EVE, isLate: true }];
        await resume(arcade, await leftAt(cabinet, setup, kind, (_, tick) => tick === 60));
        for (let tries = 0; tries < 120 && !(await arcade.page.locator('.remark').count()); tries++)
          if ((await arcade.advance(500)).phase === 'over') break;
      },
    })),
    {
      name: 'rival-in-shop',
      async reach(arcade) {
        const isThere = ({ build, total }) => build.shop && total > 100_000;
        const kind = { kind: 'solo', rung: 5 };
        await resume(
          arcade,
          await leftAt(coinDrop, ladderSetup(coinDrop), kind, isThere, SKILLS.expert),
        );
        await arcade.nextOffer();
      },
    },
    {
      name: 'rival-beaten',
      raw: taught,
      fitsPhones: true,
      async reach(arcade) {
        const kind = { kind: 'solo', rung: 1 };
        await resume(
          arcade,
          await leftAt(hunter, ladderSetup(hunter), kind, ({ total }) => total > 15_000),
        );
        await arcade.finish();
      },
    },
  ];
}
