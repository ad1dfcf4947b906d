import type { Banner, Status } from '../../../../../core/game';
import { sum } from '../../../../../core/math';
import { dollars, figure, message } from '../../../../../core/message';
import { comboReadout, isFever, multiplierAfter, type Combo } from '../../../../shared/rules/combo';
import { dollarsOf } from '../coin';
import { halfOf } from '../state';
import { jackpotStatus } from '../status';
import { KINDS } from '../tuning';
import { BAG_CONTENTS, BAG_DOLLARS } from '../twists/bags';
import { hasMetGoal, rewardsLeft, type Wave } from '../wave';
import { bonusOf, prizeOf, type WheelGame } from './state';

/** True only if every coin that is left, at the best multiplier that they could build, is too little. */
function isGoalOutOfReach(wave: Wave, combo: Combo): boolean {
  if (isFever(combo) || hasMetGoal(wave)) return false;
  const left = rewardsLeft(wave);
  const grabs = sum(left.map(({ kind }) => (kind === 'bag' ? 1 + BAG_CONTENTS.length : 1)));
  if ((combo.streak % combo.feverStreak) + grabs >= combo.feverStreak) return false;
  const amounts = left.map((coin) =>
    coin.kind === 'bag' ? BAG_DOLLARS : Math.max(KINDS.us.dollars, dollarsOf(coin)),
  );
  const multiplier = multiplierAfter(combo, grabs);
  return wave.tally.score + multiplier * sum(amounts) < wave.plan.goal;
}

function passedBanner({ wave, pot }: WheelGame): Banner {
  const bonus = bonusOf(wave.twists);
  return {
    lead: message('passed', { level: wave.number }),
    title: dollars(prizeOf(wave)),
    detail:
      bonus > 0
        ? message('withBonus', { amount: wave.tally.score, bonus })
        : message('banked', { amount: pot }),
  };
}

export function statusOf(game: WheelGame): Status {
  const { wave, combo, phase } = game;
  const { goal } = wave.plan;
  const isHopeless = phase === 'playing' && isGoalOutOfReach(wave, combo);
  const status = jackpotStatus(game, halfOf(game.pot));
  return {
    ...status,
    readouts: [
      ...status.readouts.map((one) => (one.id === 'goal' ? { ...one, isUrgent: isHopeless } : one)),
      { ...comboReadout(combo), flank: 'left' },
      { id: 'level', value: figure(wave.number) },
    ],
    banner: phase === 'between' && game.wheelStop === null ? passedBanner(game) : status.banner,
    stakes: {
      ...status.stakes,
      lostCause: isHopeless ? message('outOfReach', { goal }) : undefined,
    },
  };
}
