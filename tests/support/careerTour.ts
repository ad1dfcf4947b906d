// The menu, the result and the counter as a player's days go by.
import { dayOf } from '../../src/scores/daily';

async function loseFirstRun(arcade) {
  await arcade.open('coin-drop/play/classic');
  await arcade.untilPhase('playing');
  await arcade.take(['us'], { most: 8 });
  await arcade.finish();
}

export function careerStops({ screen }) {
  const today = dayOf(Date.now());
  const week = {
    days: JSON.stringify({ version: 1, games: { 'coin-drop': [[today - 6, today - 1]] } }),
    progress: JSON.stringify({
      version: 1,
      runsPaid: { week: 1840 },
      bought: { party: 15, boat: 20, pirate: 170, balloons: 60 },
    }),
  };
  const settings = { outfit: { hat: 'pirate', costume: 'balloons' } };
  return [
    { name: 'menu-first-day', isFirstVisit: true, reach: screen('coin-drop') },
    {
      name: 'menu-second-day',
      raw: {
        days: JSON.stringify({ version: 1, games: { 'coin-drop': [[today - 1, today - 1]] } }),
        progress: JSON.stringify({ version: 1, bought: { party: 15 } }),
      },
      settings: { outfit: { hat: 'party' } },
      reach: screen('coin-drop'),
    },
    { name: 'menu-seventh-day', raw: week, settings, reach: screen('coin-drop') },
    { name: 'hall', raw: week, reach: screen('games') },
    { name: 'counter-trophies', raw: week, reach: screen('prizes/trophies') },
    { name: 'result-first-loss', isFirstVisit: true, fitsPhones: true, reach: loseFirstRun },
    {
      name: 'result-more',
      isFirstVisit: true,
      raw: { progress: week.progress },
      settings,
      fitsPhones: true,
      async reach(arcade) {
        await loseFirstRun(arcade);
        await arcade.more();
      },
    },
  ];
}
