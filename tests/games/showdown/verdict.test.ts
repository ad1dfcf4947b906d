import { expect, test } from 'vitest';
import { Simulation } from '../../../src/core/simulation';
import { ticksIn } from '../../../src/core/time';
import { STAR } from '../../../src/games/showdown/view/corners';
import { wordsOf } from '../../../src/text/translate';
import { blindPainter } from '../../support/painter';
import { matchOf } from '../../support/showdown';

const LEVEL = 'Level! Last to score wins';

/** What is drawn so many seconds after the first of two has won Scramble, and with it a second star. */
function verdictOn(amounts, seconds) {
  const game = matchOf(['scramble'], { seats: '00--' });
  const { state } = new Simulation(game, 1);
  for (const [player, amount] of amounts.entries()) state.round.state.carts[player].amount = amount;
  state.round.winners = [0];
  state.seats[0].score = 2;
  Object.assign(state, { part: 'verdict', tick: ticksIn(seconds) });
  const [texts, poses] = [[], []];
  const painter = blindPainter({
    write: (text) => texts.push(text),
    pose: (sprite, x, y, _turn, size) => poses.push({ sprite, x, y, size }),
    field: { width: 1000, height: 1000 },
    top: 500,
    reducesMotion: false,
  });
  const view = game.createView(wordsOf({ id: 'showdown' }));
  view.draw(state, { fraction: 0, elapsed: 0, showsThings: true }, painter);
  return { texts, poses };
}

test('a win between equal amounts says why, and no other does', () => {
  expect(verdictOn([18, 18], 1.5).texts).toContain(LEVEL);
  expect(verdictOn([18, 17], 1.5).texts).not.toContain(LEVEL);
});

test('whoever is level is spared the loser’s joke and daze', () => {
  const onTheirSide = (amounts) =>
    verdictOn(amounts, 1.5).poses.filter(({ x, y }) => x > 500 && y > 500 && y < 900);
  expect(onTheirSide([18, 18])).toHaveLength(1);
  expect(onTheirSide([18, 17]).length).toBeGreaterThan(1);
});

test.each([0.1, 1, 1.5])('an earlier star stays in its corner %f s into the verdict', (seconds) => {
  const stars = verdictOn([9, 3], seconds).poses.filter(
    ({ sprite, y }) => sprite === STAR && y > 1000,
  );
  expect(stars).toHaveLength(1);
  expect(stars[0].size).toBeGreaterThan(0.2);
});
