import type { Choice, Rules } from '../../../../../core/game';
import { IDLE, type Input, type Press } from '../../../../../core/input';
import { message } from '../../../../../core/message';
import { breakCombo, multiplierAfter, slipCombo, tickCombo } from '../../../../shared/rules/combo';
import { countDown } from '../../countdown';
import { dollarsOf } from '../coin';
import { coinUnder, collect, grab, penalise } from '../grab';
import { closeWave, halfOf, openWave, stackedOn, startJackpot, walkAway } from '../state';
import { CATCH_LINE } from '../tuning';
import { coinChoices, createWave, isFinished, stepWave } from '../wave';
import { answer } from './policy';
import { prizeOf, spinWheel, twistsAt, wedgesToGo, type WheelEvent, type WheelGame } from './state';
import { statusOf } from './status';
import { BONUS, planOfWave, SPIN_TICKS } from './tuning';

const PLAY_ON = 1;
const WALK_AWAY = 2;

function judge({ wave, combo }: WheelGame, press: Press, events: WheelEvent[]): void {
  const coin = coinUnder(wave, press);
  const at = grab(wave, coin, press);
  if (coin?.role === 'reward') {
    const multiplier = collect(wave, combo, coin, at, events);
    wave.tally.score += dollarsOf(coin) * multiplier;
  } else {
    penalise(wave, coin, at, events);
    breakCombo(combo, events);
  }
}

function play(game: WheelGame, input: Input, events: WheelEvent[]): void {
  const { wave, combo } = game;
  for (const press of input.presses) judge(game, press, events);
  stepWave(wave, combo, events, () => slipCombo(combo, events));
  tickCombo(combo, events);
  if (isFinished(wave, combo)) closeWave(game, prizeOf(wave), events);
}

function wait(game: WheelGame, events: WheelEvent[]): void {
  const before = Math.round(wedgesToGo(game.ticksLeft--));
  if (game.wheelStop === null) return;
  if (game.ticksLeft === 0) events.push({ type: 'stopped' });
  else if (Math.round(wedgesToGo(game.ticksLeft)) < before) events.push({ type: 'clicked' });
}

function hear(game: WheelGame, reply: number, events: WheelEvent[]): void {
  if (game.wheelStop !== null) {
    const twist = twistsAt(game.wheelStop)[reply - 1];
    if (!twist) return;
    const number = game.wave.number + 1;
    const plan = planOfWave(number);
    game.wheelStop = null;
    openWave(game, createWave(game.seed, number, plan, stackedOn(game.wave, twist, plan)), events);
  } else if (reply === PLAY_ON) {
    game.wheelStop = spinWheel(game);
    game.ticksLeft = SPIN_TICKS;
    events.push({ type: 'spun', say: message('say.spun') });
  } else if (reply === WALK_AWAY) {
    walkAway(game, events);
  }
}

function question(game: WheelGame): Choice[] {
  const { pot, wave, wheelStop } = game;
  const { goal } = planOfWave(wave.number + 1);
  const offers =
    wheelStop === null
      ? [
          { id: 'playOn', about: message('about.playOn', { goal, risk: pot - halfOf(pot) }) },
          { id: 'walkAway', about: message('about.walkAway', { pot }) },
        ]
      : twistsAt(wheelStop).map((id) => ({
          id,
          about: message(`about.${id}`, { bonus: BONUS[id] }),
        }));
  return offers.map((offer, index) => ({
    ...offer,
    isAdvised: index === answer(game, 'careful'),
    input: { ...IDLE, answer: index + 1 },
    ticks: 1,
  }));
}

export const rules: Rules<WheelGame, WheelEvent> = {
  start: (seed) => ({
    ...startJackpot(seed, createWave(seed, 1, planOfWave(1), [])),
    wheelStop: null,
  }),

  step(game, input) {
    const events: WheelEvent[] = [];
    if (game.phase === 'countdown') countDown(game, events);
    else if (game.phase === 'playing') play(game, input, events);
    else if (game.phase === 'between' && game.ticksLeft > 0) wait(game, events);
    else if (game.phase === 'between') hear(game, input.answer, events);
    return events;
  },

  status: statusOf,
  scene: ({ wave }) => ({ things: wave.inSight, catchLine: CATCH_LINE }),
  choices: (game) =>
    game.phase === 'between' && game.ticksLeft === 0
      ? question(game)
      : coinChoices(game.wave, ({ value }) => value * multiplierAfter(game.combo, 1)),
};
