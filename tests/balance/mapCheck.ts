import { startGame } from '../../src/games/coin-collector/rules/coinCollectorGame';
import { OBSTACLE, PLAYER } from '../../src/games/coin-collector/rules/tuning';

// This search shares nothing with the generator: it walks a fine lattice of its own, with the
// character's real width, and treats the whole of each cat's beat as deadly.
const SPACING = 17;
const EDGE = 75;
const SIDE = 51;
const SAFE_START = 100;

const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const POINTS = Array.from({ length: SIDE * SIDE }, (_, node) => ({
  x: EDGE + (node % SIDE) * SPACING,
  y: EDGE + Math.floor(node / SIDE) * SPACING,
}));

function gapToReach(point, thing) {
  const { x, y, width = 0, height = 0 } = thing.range ?? thing;
  const across = Math.max(x - point.x, 0, point.x - x - width);
  const down = Math.max(y - point.y, 0, point.y - y - height);
  return Math.sqrt(across * across + down * down);
}

/** Ticks to collect every coin, nearest first and without diagonals; Infinity if one is cut off. */
function ticksToClear(start, coins, obstacles) {
  // One unit more covers the dip between two lattice points.
  const deadly = PLAYER.radius + OBSTACLE.radius * OBSTACLE.deadlyShare + 1;
  const isOpen = POINTS.map((point) =>
    obstacles.every((thing) => gapToReach(point, thing) > deadly),
  );
  const coinsAt = POINTS.map((point) =>
    coins.filter(
      (coin) => Math.abs(coin.x - point.x) < 50 && gap(point, coin) <= PLAYER.radius + coin.radius,
    ),
  );
  const left = new Set(coins);
  let here = POINTS.findIndex((point) => gap(point, start) === 0);
  let walked = 0;
  while (left.size > 0) {
    const steps = new Int16Array(POINTS.length).fill(-1);
    const queue = [here];
    steps[here] = 0;
    here = undefined;
    for (const node of queue) {
      if (coinsAt[node].some((coin) => left.has(coin))) {
        here = node;
        break;
      }
      const column = node % SIDE;
      for (const next of [
        column > 0 ? node - 1 : -1,
        column < SIDE - 1 ? node + 1 : -1,
        node - SIDE,
        node + SIDE,
      ]) {
        if (!isOpen[next] || steps[next] >= 0) continue;
        steps[next] = steps[node] + 1;
        queue.push(next);
      }
    }
    if (here === undefined) return Infinity;
    walked += steps[here] * SPACING;
    for (const coin of coinsAt[here]) left.delete(coin);
  }
  return walked / PLAYER.speed;
}

/** What is wrong with a map; nothing, for a good one. */
export function faultsIn({ player, things, timer }) {
  const coins = things.filter(({ kind }) => kind === 'coin');
  const obstacles = things.filter(({ kind }) => kind !== 'coin');
  const overlaps = (one, other) =>
    one !== other && gapToReach(one, other) < one.radius + other.radius;
  const isOutside = ({ x, y, radius }) => Math.min(x, y) < radius || Math.max(x, y) > 1000 - radius;
  return [
    things.some((one) => things.some((other) => overlaps(one, other))) && 'overlap',
    things.some(isOutside) && 'outside the field',
    obstacles.some((thing) => gapToReach(player, thing) < SAFE_START + thing.radius) &&
      'unsafe start',
    ticksToClear(player, coins, obstacles) > timer.ticksAllowed && 'cannot be cleared in time',
  ].filter(Boolean);
}

export function faultsInMap(seed, mode) {
  return faultsIn(startGame(seed, mode));
}
