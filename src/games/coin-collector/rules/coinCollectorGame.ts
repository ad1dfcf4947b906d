import type { Point } from '../../../core/geometry';
import type { Input } from '../../../core/input';
import { remove } from '../../../core/lists';
import type { Message } from '../../../core/message';
import { Random, startStream, type RandomState } from '../../../core/random';
import { createCoins, type Coin } from './coins';
import { countCoin, countStep, countWin, createTally, type Tally } from './counts';
import { createObstacles, isDeadlyTo, moveCat, type Obstacle } from './obstacles';
import { canCollect, createPlayer, movePlayer, type Player } from './player';
import { createTimer, runTimer, secondPassed, type Timer } from './timer';
import { DIFFICULTIES, GO_TICKS, READY_TICKS, type DifficultyId } from './tuning';

export type Fate = 'won' | 'timeUp' | Obstacle['kind'];

export interface CoinCollectorGame {
  readyTicks: number;
  player: Player;
  /** The obstacles, then the coins still to collect. */
  things: (Coin | Obstacle)[];
  coinCount: number;
  timer: Timer;
  catStream: RandomState;
  tally: Tally;
  fate: Fate | null;
}

export type CollectorEvent = { say?: Message } & (
  | { type: 'go' | 'underWay' }
  | { type: 'second'; isUrgent: boolean }
  | { type: 'taken'; kind: 'coin'; at: Point; share: number }
  | { type: 'ended'; fate: Fate; at: Point; culprit?: number }
);

export function startGame(seed: number, mode: DifficultyId): CoinCollectorGame {
  const difficulty = DIFFICULTIES[mode];
  const random = new Random(seed, `map ${mode}`);
  for (;;) {
    const { obstacles, blocked } = createObstacles(difficulty, random);
    const coins = createCoins(difficulty.coins, blocked, random);
    if (coins.length < difficulty.coins) continue;
    const player = createPlayer();
    return {
      readyTicks: READY_TICKS,
      player,
      things: [...obstacles, ...coins],
      coinCount: coins.length,
      timer: createTimer(coins, blocked, difficulty.slack),
      catStream: startStream(seed, 'cats'),
      tally: createTally(player),
      fate: null,
    };
  }
}

export function stepGame(game: CoinCollectorGame, { steer }: Input): CollectorEvent[] {
  if (game.fate) return [];
  if (game.readyTicks > 0) return --game.readyTicks === 0 ? [{ type: 'go' }] : [];

  const { player, timer } = game;
  const events: CollectorEvent[] = [];
  movePlayer(player, steer);
  countStep(game.tally, player);
  if (runTimer(timer)) events.push(secondPassed(timer));
  if (ticksPlayed(game) === GO_TICKS) events.push({ type: 'underWay' });

  let culprit: Obstacle | undefined;
  // The cats share one stream, so the order in which they move is part of the rules.
  for (const thing of game.things.toReversed()) {
    if (thing.kind === 'coin') {
      if (canCollect(player, thing)) events.push(collect(game, thing));
    } else {
      if (thing.kind === 'cat') moveCat(thing, new Random(game.catStream));
      if (isDeadlyTo(player, thing)) culprit = thing;
    }
  }

  // The last coin beats a loss on the same tick.
  if (player.collected === game.coinCount) events.push(end(game, 'won'));
  else if (culprit) events.push(end(game, culprit.kind, culprit));
  else if (timer.ticksLeft === 0) events.push(end(game, 'timeUp'));
  return events;
}

function collect(game: CoinCollectorGame, coin: Coin): CollectorEvent {
  remove(game.things, coin);
  countCoin(game.tally, coin, game.things, game.timer);
  const share = ++game.player.collected / game.coinCount;
  return { type: 'taken', kind: 'coin', at: { x: coin.x, y: coin.y }, share };
}

function end(game: CoinCollectorGame, fate: Fate, culprit?: Obstacle): CollectorEvent {
  game.fate = fate;
  if (fate === 'won') countWin(game.tally, game.timer);
  const { x, y } = culprit ?? game.player;
  return { type: 'ended', fate, at: { x, y }, culprit: culprit?.id };
}

export function ticksPlayed({ timer }: CoinCollectorGame): number {
  return timer.ticksAllowed - timer.ticksLeft;
}
