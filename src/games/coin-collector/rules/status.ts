import type { Status } from '../../../core/game';
import { TICKS_PER_SECOND } from '../../../core/time';
import { scoreOf, ticksPlayed, type CoinCollectorGame, type Fate } from './coinCollectorGame';
import { isUrgent, secondsLeft } from './timer';
import { GO_TICKS } from './tuning';

const ENDINGS: Readonly<Record<Fate, { title: string; cause: string }>> = {
  won: { title: 'You win!', cause: 'You collected every coin in time.' },
  timeUp: { title: 'Time’s up!', cause: 'The clock ran out.' },
  explosive: { title: 'Kaboom!', cause: 'You touched an explosive.' },
  cat: { title: 'Caught!', cause: 'A cat got you.' },
  pothole: { title: 'Down you go!', cause: 'You fell into a pothole.' },
};

export function statusOf(game: CoinCollectorGame): Status {
  const { player, timer, fate } = game;
  const score = scoreOf(game);
  const seconds = secondsLeft(timer);
  const coins = { label: 'Coins', value: `${player.collected} of ${game.coinCount}` };
  const status: Status = {
    phase: 'playing',
    level: 1,
    score,
    total: score,
    secondsLeft: seconds,
    readouts: [
      { label: 'Time', value: String(seconds), isMain: true, isUrgent: !fate && isUrgent(timer) },
      { ...coins, share: player.collected / game.coinCount },
      { label: 'Score', value: String(score) },
    ],
  };
  if (game.readyTicks > 0) return { ...status, phase: 'countdown', banner: { title: 'Ready' } };
  if (!fate) return ticksPlayed(game) < GO_TICKS ? { ...status, banner: { title: 'Go' } } : status;

  const timeLeft = timer.ticksLeft / TICKS_PER_SECOND;
  return {
    ...status,
    phase: 'over',
    result: { score, tieBreak: [timeLeft], levels: [], outcome: fate === 'won' ? 'won' : 'lost' },
    ending: {
      ...ENDINGS[fate],
      facts: [coins, { label: 'Time left', value: `${timeLeft.toFixed(1)} s` }],
    },
  };
}
