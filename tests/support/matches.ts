import { newMatch } from '../../src/party/match';

const CAST = ['pig', 'mouse', 'cat', 'rubber', 'tin', 'origami', 'decoy', 'roman'];
const PLAIN = {
  speed: 100,
  waitForMe: false,
  oneSwitch: false,
  scanMilliseconds: 1500,
  playsByEar: false,
};

export const EVENTS = [
  { game: 'coin-collector', mode: 'easy' },
  { game: 'coin-drop', mode: 'classic' },
  { game: 'duck-hunter', mode: 'classic' },
];

/** `turns` are `[player, score, event]`, and `names` and `assists` go by player. */
export function matchOf(format, count, { turns = [], names = [], assists = [], ...rest } = {}) {
  const players = CAST.slice(0, count).map((character, index) => ({
    character,
    name: names[index] ?? '',
    assists: { ...PLAIN, ...assists[index] },
  }));
  const byEvent = (rest.events ?? EVENTS).map(({ game }) => (game === 'coin-collector' ? 2 : 1));
  return {
    ...newMatch(
      { format, players, lives: 3, events: EVENTS },
      1000,
      format === 'potato' ? [1] : byEvent,
    ),
    turns: turns.map(([player, score, event = 0]) => ({ player, event, score })),
    ...rest,
  };
}
