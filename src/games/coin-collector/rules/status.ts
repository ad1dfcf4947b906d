import type { Status } from '../../../core/game';
import { figure, inSeconds, message, outOf } from '../../../core/message';
import { TICKS_PER_SECOND } from '../../../core/time';
import { ticksPlayed, type CoinCollectorGame } from './coinCollectorGame';
import { scoreOf, type Scoring } from './scoring';
import { isUrgent, secondsLeft } from './timer';
import { GO_TICKS } from './tuning';

export function statusOf(game: CoinCollectorGame, scoring: Scoring): Status {
  const { player, timer, fate } = game;
  const sum = scoreOf(game, scoring);
  const { score } = sum;
  const seconds = secondsLeft(timer);
  const coins = { id: 'coins', value: outOf(player.collected, game.coinCount) };
  const status: Status = {
    phase: 'playing',
    scheme: 'steering',
    level: 1,
    score,
    total: score,
    counts: { ...game.tally.counts, 'taken.coin': player.collected },
    figures: { secondsLeft: seconds },
    readouts: [
      { id: 'time', value: figure(seconds), isMain: true, isUrgent: !fate && isUrgent(timer) },
      { ...coins, share: player.collected / game.coinCount },
      { id: 'score', value: figure(score), isTotal: true },
    ],
  };
  if (game.readyTicks > 0)
    return { ...status, phase: 'countdown', banner: { title: message('ready') } };
  if (!fate)
    return ticksPlayed(game) < GO_TICKS ? { ...status, banner: { title: message('go') } } : status;

  const timeLeft = timer.ticksLeft / TICKS_PER_SECOND;
  return {
    ...status,
    phase: 'over',
    result: { score, tieBreak: [timeLeft], levels: [], outcome: fate === 'won' ? 'won' : 'lost' },
    ending: {
      id: fate,
      facts: [
        coins,
        ...(fate === 'timeUp' ? [] : [{ id: 'timeLeft', value: inSeconds(timeLeft, 1) }]),
        ...(scoring.showsSum && fate === 'won' ? [{ id: 'sum', value: message('sum', sum) }] : []),
      ],
    },
  };
}
