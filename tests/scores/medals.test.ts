import { expect, test } from 'vitest';
import { versionOf } from '../../src/core/cabinet';
import { cabinetOf } from '../../src/games/catalogue';

// Medals are worked out from scores, so a moved threshold would take away one that was won.
test.each([
  [
    'coin-drop',
    'classic',
    1,
    [500, 850, 1150],
    [
      [100, 200, 280],
      [150, 280, 390],
      [200, 350, 490],
    ],
  ],
  ['coin-drop', 'jackpot', 1, [600, 1500, 3000], []],
  ['coin-drop', 'jackpot', 2, [1000, 7000, 30_000], []],
  ['coin-drop', 'jackpot', 3, [2000, 20_000, 300_000], []],
  ['coin-collector', 'easy', 1, [130, 270, 360], []],
  ['coin-collector', 'easy', 2, [130, 370, 440], []],
  ['coin-collector', 'medium', 1, [210, 300, 370], []],
  ['coin-collector', 'medium', 2, [210, 340, 420], []],
  ['coin-collector', 'hard', 1, [310, 370, 430], []],
  ['coin-collector', 'hard', 2, [310, 380, 460], []],
  ['coin-collector', 'night', 1, [5000, 15_000, 30_000], []],
  ['coin-collector', 'night', 2, [12_000, 48_000, 120_000], []],
  ['duck-hunter', 'classic', 1, [400, 800, 1050], []],
  ['duck-hunter', 'carnival', 1, [12_000, 35_000, 80_000], []],
  ['duck-hunter', 'carnival', 2, [12_000, 100_000, 400_000], []],
  ['prime-time', 'classic', 1, [15, 40, 75], []],
  ['prime-time', 'classic', 2, [16, 42, 80], []],
  ['prime-time', 'daily', 1, [8, 10, 12], []],
  ['prime-time', 'practice', 1, [3, 9, 18], []],
  ['prime-time', 'turn', 1, [1, 1, 1], []],
])('%s %s, rules %i, keeps its released medals', (game, mode, rules, total, levels) => {
  expect(versionOf(cabinetOf(game), { mode, rules }).tables).toEqual([
    { medals: total },
    ...levels.map((medals, index) => ({ level: index + 1, medals })),
  ]);
});
