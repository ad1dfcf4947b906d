// Showdown's part of the tour.

function stop(name, table, ...steps) {
  return {
    name: `showdown-${name}`,
    raw: table ? { showdown: JSON.stringify(table) } : {},
    async reach(arcade) {
      await arcade.open('showdown');
      await arcade.page.getByRole('heading').first().waitFor();
      for (const step of steps)
        await (typeof step === 'string' ? arcade.press(step) : step(arcade));
    },
  };
}

const started = (arcade) => arcade.started();
const after = (milliseconds) => (arcade) => arcade.advance(milliseconds);

export function showdownStops(tableOf) {
  return [
    stop('lobby', null),
    stop('lobby-full', tableOf()),
    stop('options', null, 'Options'),
    stop('demo', tableOf(), 'Start', started, after(2000)),
    stop('play', tableOf(), 'Start', started, after(11_000)),
    stop('pause', tableOf(600), started),
    stop('podium', tableOf(Infinity)),
  ];
}
