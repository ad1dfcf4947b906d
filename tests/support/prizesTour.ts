// The tour's stops among the prizes.
const progress = {
  runsPaid: { first: 320 },
  bought: { party: 15, boat: 20, balloons: 60, hearts: 30 },
  feats: { 'rival/coin-drop/1': { tickets: 10, run: '' } },
};

const at = (name, shelf, prize, then) => ({
  name: `prizes-${name}`,
  settings: { outfit: { hat: 'party', trail: 'hearts' } },
  raw: { progress: JSON.stringify({ version: 1, ...progress }) },
  async reach(arcade) {
    await arcade.open('prizes');
    await arcade.page.getByRole('radio', { name: shelf, exact: true }).check();
    await arcade.page.getByRole('radio', { name: prize }).check();
    await then?.(arcade.page);
  },
});

export const prizeStops = [
  at('hats', 'Hats', 'Pirate Hat'),
  at('rivals', 'Crosshairs', 'Laurel Wreath'),
  at('got', 'Stage sets', 'Coral Reef', (page) =>
    page.getByRole('button', { name: 'Get it' }).click(),
  ),
];
