import { takeOrSkip } from '../../../core/aiming';
import type { Choice, Rules } from '../../../core/game';
import { IDLE } from '../../../core/input';
import { dollars } from '../../../core/words';
import { banked, isAsking, PLAY_ON, startShow, stepShow, WALK_AWAY } from './show';
import type { Show, ShowEvent } from './show';
import { statusOf } from './status';
import { DECISION_AGE, FIELD, planOf } from './tuning';

function jackpotQuestion(show: Show): Choice[] {
  const pot = banked(show);
  const { goal } = planOf(true, show.level.number + 1);
  return [
    {
      label: 'Play on',
      about: `goal ${dollars(goal)}, risking ${dollars(pot / 2)}`,
      input: { ...IDLE, answer: PLAY_ON },
      ticks: 1,
    },
    {
      label: 'Walk away',
      about: `keep ${dollars(pot)}`,
      input: { ...IDLE, answer: WALK_AWAY },
      ticks: 1,
    },
  ];
}

export const rules: Rules<Show, ShowEvent> = {
  start: startShow,
  step: stepShow,
  status: statusOf,
  scene: (show) => ({ things: show.level.falling }),
  choices(show) {
    if (isAsking(show)) return jackpotQuestion(show);
    const { falling } = show.level;
    const coin = falling.find(({ age }) => age === DECISION_AGE);
    return takeOrSkip(coin, falling, FIELD);
  },
};
