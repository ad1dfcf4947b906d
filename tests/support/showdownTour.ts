// Showdown's part of the tour.
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { gameIn } from '../../src/games/showdown/game';
import { VERSIONS } from '../../src/games/showdown/rules/versions';
import { packReplay } from '../../src/storage/replays';

const SEATS = [
  { hand: { kind: 'key', code: 'Space', label: 'Space' }, handicap: 0 },
  { hand: { kind: 'pad', index: 0 }, handicap: 2 },
  { hand: { kind: 'corner', seat: 2 }, handicap: 0 },
  { handicap: 0 },
];

/** A stored table, whose match bots have played for so many ticks, if any are given. */
export function tableOf(mostTicks, seats = SEATS) {
  const table = { version: 1, seats, speed: 100, isByEar: false, botSkill: 'novice' };
  if (!mostTicks) return table;
  const parameters = { seats: seats.map((seat) => seat?.handicap ?? '-').join(''), byEar: 0 };
  const { recording } = autoplay(gameIn(VERSIONS[0], parameters), 7, SKILLS.regular, { mostTicks });
  return { ...table, match: { seed: 7, rules: 1, parameters, replay: packReplay(recording) } };
}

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

export function showdownStops() {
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
