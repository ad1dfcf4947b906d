import type { Choice, Rules, Status } from '../../../core/game';
import { IDLE } from '../../../core/input';
import { dollars, figure, message } from '../../../core/message';
import { ticksIn } from '../../../core/time';
import { marksAfter } from '../../shared/rules/marks';
import { coinChoices } from './level';
import {
  end,
  isLevelOpen,
  isLost,
  openNextLevel,
  rest,
  startGame,
  stepLevel,
  sumOf,
  type CoinDrop,
  type CoinDropEvent,
} from './state';
import { statusOf as classicStatusOf, levelReadouts } from './status';
import { KINDS, type LevelPlan } from './tuning';

export const PLAY_ON = 1;
export const WALK_AWAY = 2;
/** Long enough that a late press cannot answer the question. */
const QUESTION_DELAY_TICKS = ticksIn(1.2);

/** Each wave offers more than its goal rises by, so Jackpot never becomes impossible. */
export function planOfWave(wave: number): LevelPlan {
  const past = wave - 1;
  return {
    us: 10 + 2 * past,
    roman: 3 + Math.floor(wave / 2),
    canadian: 8 + 2 * past,
    clockAdds: 5,
    goal: 100 + 30 * past,
    pace: 0.4 + 0.6 / (1 + past / 6),
  };
}

function isAsking(game: CoinDrop): boolean {
  return game.phase === 'between' && game.ticksLeft === 0;
}

/** A failed wave adds nothing. */
function potOf(game: CoinDrop): number {
  return sumOf(isLost(game) ? game.finished.slice(0, -1) : game.finished);
}

function question(game: CoinDrop): Choice[] {
  const pot = potOf(game);
  const { goal } = planOfWave(game.level.number + 1);
  return [
    {
      id: 'playOn',
      about: message('about.playOn', { goal, risk: pot / 2 }),
      input: { ...IDLE, answer: PLAY_ON },
      ticks: 1,
    },
    {
      id: 'walkAway',
      about: message('about.walkAway', { pot }),
      isAdvised: true,
      input: { ...IDLE, answer: WALK_AWAY },
      ticks: 1,
    },
  ];
}

/** A wave is played and shown as a level of Classic is. Only the money is counted otherwise. */
function statusOf(game: CoinDrop): Status {
  const { total, result, ending, ...classic } = classicStatusOf(game);
  const isOpen = isLevelOpen(game);
  const pot = potOf(game);
  // Quitting a wave costs what failing it would.
  const kept = isOpen || isLost(game) ? pot / 2 : pot;
  return {
    ...classic,
    lesson: { kinds: Object.keys(KINDS) },
    total: isOpen ? total : kept,
    rounds: { marks: marksAfter(game.finished.length - Number(isLost(game)), isLost(game)) },
    readouts: [
      ...levelReadouts(game),
      { id: 'level', value: figure(game.level.number) },
      { id: 'banked', value: dollars(isOpen ? pot : kept), isTotal: true, flank: 'right' },
    ],
    stakes: {
      ...classic.stakes,
      costOfLeaving: isOpen && pot > 0 ? message('leavingCosts', { kept, pot }) : undefined,
    },
    result: result && { ...result, score: kept, levels: [] },
    ending: ending && { ...ending, values: { ...ending.values, kept } },
  };
}

/** Waves without end. After each, walk away with the pot, or play on and risk half of it. */
export const rules: Rules<CoinDrop, CoinDropEvent> = {
  start: (seed) => startGame(seed, planOfWave(1)),

  step(game, input) {
    const events: CoinDropEvent[] = [];
    if (isLevelOpen(game)) {
      if (stepLevel(game, input, events)) rest(game, QUESTION_DELAY_TICKS, events);
    } else if (isAsking(game)) {
      if (input.answer === PLAY_ON) openNextLevel(game, planOfWave(game.level.number + 1), events);
      if (input.answer === WALK_AWAY) end(game, 'won', events);
    } else if (game.phase === 'between') {
      game.ticksLeft--;
    }
    return events;
  },

  status: statusOf,
  scene: (game) => ({ things: game.level.falling }),
  choices: (game) => (isAsking(game) ? question(game) : coinChoices(game.level)),
};
