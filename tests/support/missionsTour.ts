// The tour's stops for missions.

const progressWith = (done, more) => ({
  progress: JSON.stringify({
    version: 1,
    feats: Object.fromEntries(done.map(({ id }) => [`mission/${id}`, { tickets: 30, run: '' }])),
    ...more,
  }),
});

export function missionStops(cabinets) {
  const all = cabinets.flatMap(({ id: game, missions }) =>
    missions.map(({ id, goal }, index) => ({
      id: `${game}/${id}`,
      goal,
      rank: index / missions.length,
    })),
  );
  const reach = async (arcade) => {
    await arcade.open('prizes/missions');
    await arcade.page.locator('.mission-board').waitFor();
  };
  const cheered = (route, play) => async (arcade) => {
    await arcade.open(route);
    await play(arcade);
    await arcade.advance(100, 20);
    await arcade.page.locator('.mission-toast').waitFor();
  };
  return [
    { name: 'missions-first', reach },
    {
      name: 'missions-later',
      raw: progressWith(
        all.filter(({ rank }) => rank < 0.44),
        { missionBests: Object.fromEntries(all.map(({ id, goal }) => [id, goal >> 1])) },
      ),
      reach,
    },
    { name: 'missions-all-done', raw: progressWith(all), reach },
    {
      name: 'missions-reminder',
      async reach(arcade) {
        await reach(arcade);
        await arcade.page.locator('.mission-card [href*=duck-hunter]').click();
        await arcade.started();
        await arcade.page.locator('.mission-toast').waitFor();
      },
    },
    {
      name: 'missions-cheer',
      reach: cheered('coin-drop/play/classic', async (arcade) => {
        await arcade.untilPhase('playing');
        await arcade.take(['us'], { most: 4 });
      }),
    },
    {
      name: 'missions-cheer-hunter',
      reach: cheered('duck-hunter/play/classic', async (arcade) => {
        await arcade.pressToStart();
        await arcade.take(['large', 'medium', 'small'], { most: 26 });
      }),
    },
  ];
}
