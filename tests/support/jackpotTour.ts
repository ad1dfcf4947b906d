// The tour's stops in Jackpot. Each continues a bot's run from the moment that it wants.
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { loadRules, newSetup } from '../../src/core/cabinet';
import { whereaboutsOf } from '../../src/scores/run';
import { packReplay } from '../../src/storage/replays';
import { savedRun } from './runs';

/** The record of the first of an expert's runs that gets there, and that is left on that tick. */
export async function jackpotLeftAt(cabinet, isThere, { seed = 1, ...options } = {}) {
  const { untimed = false, rules } = options;
  const setup = { ...newSetup(cabinet, 'jackpot', seed), ...(rules && { rules }) };
  const game = await loadRules(cabinet, setup);
  let mostTicks;
  autoplay(game, seed, SKILLS.expert, {
    afterTick: ({ state, tick }) => (mostTicks ??= isThere(state) ? tick : undefined),
  });
  if (!mostTicks && seed > 20) throw new Error(`Never came true: ${isThere}`);
  if (!mostTicks) return jackpotLeftAt(cabinet, isThere, { ...options, seed: seed + 1 });
  const { simulation, recording } = autoplay(game, seed, SKILLS.expert, { mostTicks });
  const { playedAt, playStyle } = savedRun({ playStyle: { untimed } });
  return {
    version: 1,
    kind: 'solo',
    id: 'left',
    game: cabinet.id,
    setup,
    playedAt,
    playStyle,
    untimed,
    replay: packReplay(recording),
    whereabouts: whereaboutsOf(simulation.status),
  };
}

export const isFirstShop = ({ shop }) => shop !== null;
export const isFullShop = ({ shop, perks }) => shop !== null && perks.length === 5;
const isDownpour = ({ machine }) => machine.change.length > 150;

export function jackpotStops([coinDrop]) {
  const pausedAt = async (arcade, isThere, options) => {
    const record = JSON.stringify(await jackpotLeftAt(coinDrop, isThere, options));
    await arcade.open('coin-drop');
    await arcade.page.evaluate(
      (text) => localStorage.setItem('coin-drop-arcade:suspended:left', text),
      record,
    );
    await arcade.page.goto(`${arcade.url}?inspect#/coin-drop/run/left`);
    await arcade.started();
  };
  const resumedAt = (isThere, options) => async (arcade) => {
    await pausedAt(arcade, isThere, options);
    await arcade.press('Resume');
  };
  return [
    {
      name: 'jackpot-first-shop',
      async reach(arcade) {
        await resumedAt(isFirstShop)(arcade);
        await arcade.nextOffer();
      },
    },
    {
      name: 'jackpot-full-shop',
      async reach(arcade) {
        await resumedAt(isFullShop)(arcade);
        await arcade.nextOffer();
        await arcade.page
          .getByRole('button', { name: /Replaces|Breaks up/ })
          .first()
          .click();
        await arcade.advance(50, 10);
      },
    },
    {
      // A race against a link from rules version 2 still has it.
      name: 'jackpot-wheel',
      async reach(arcade) {
        await resumedAt(({ wheelStop }) => wheelStop !== null, { rules: 2 })(arcade);
        await arcade.nextOffer();
      },
    },
    {
      name: 'jackpot-downpour',
      async reach(arcade) {
        await resumedAt(isDownpour)(arcade);
        await arcade.advance(1600);
      },
    },
    {
      name: 'jackpot-perks',
      async reach(arcade) {
        await pausedAt(arcade, isFullShop);
        await arcade.page.locator('.perk-list summary').click();
      },
    },
  ];
}
