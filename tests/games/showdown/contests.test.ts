// What every one of Showdown's contests must do. `-t <id>` tries one.
import { describe, expect, test } from 'vitest';
import { languages, readCatalogue } from '../../../scripts/catalogues.js';
import { autoplay } from '../../../src/core/bots/autoplay';
import { SKILLS } from '../../../src/core/bots/bot';
import { repeated } from '../../../src/core/lists';
import { packMoves, unpackMoves } from '../../../src/core/moves';
import { Random } from '../../../src/core/random';
import { replay } from '../../../src/core/replay';
import { ticksIn } from '../../../src/core/time';
import { CONTEST_VIEWS } from '../../../src/games/showdown/game';
import { startRound, stepRound } from '../../../src/games/showdown/rules/round';
import { wordsOf } from '../../../src/text/translate';
import { blindPainter } from '../../support/painter';
import { bot, holder, idler, listener, masher, matchOf, playRound } from '../../support/showdown';

const SEEDS = Array.from({ length: 40 }, (_, index) => index + 1);
const FEW_SEEDS = SEEDS.slice(0, 6);
const WORDS = languages().map((language) => readCatalogue(language).map(({ id }) => id));

describe.each(CONTEST_VIEWS.map((view) => [view.rules.id, view]))('%s', (id, view) => {
  const contest = view.rules;
  const canWin = (players, seat) =>
    SEEDS.some((seed) => String(playRound(contest, seed, players).winners) === String(seat));

  describe.each([2, 3, 4])('at %i seats', (count) => {
    const regulars = repeated(bot('regular'), count);
    const seats = [...regulars.keys()];

    test('each seat can win alone', () => {
      expect(seats.filter((seat) => canWin(regulars, seat))).toEqual(seats);
    });

    test('it takes bots 10 to 30 seconds, and ends whatever is pressed', () => {
      const ticksOf = (players) =>
        FEW_SEEDS.map((seed) => playRound(contest, seed, players).round.tick);
      expect(ticksOf(regulars).toSorted((one, other) => one - other)[3]).toBeGreaterThanOrEqual(
        ticksIn(10),
      );
      for (const player of [bot('regular'), idler, holder, masher])
        expect(Math.max(...ticksOf(repeated(player, count)))).toBeLessThanOrEqual(ticksIn(30));
    });

    test('it replays from its packed moves, and its state is plain data', () => {
      const game = matchOf([id], { seats: '0120'.slice(0, count).padEnd(4, '-') });
      const { simulation, recording } = autoplay(game, 3, SKILLS.regular, {
        mostTicks: ticksIn(45),
      });
      const { ticks } = recording;
      const moves = unpackMoves(packMoves(recording.moves), ticks, true);
      expect(moves.length).toBeGreaterThan(0);
      expect(replay(game, 3, { ticks, moves }).state).toStrictEqual(
        structuredClone(simulation.state),
      );
    });

    test('the order in which a tick’s presses are read changes nothing', () => {
      const ticks = [];
      const afterTick = (_, moves) => ticks.push(moves);
      const { round } = playRound(contest, 5, repeated(masher, count), { afterTick });
      const again = startRound(contest, round.entrants, new Random(5, 'round'));
      for (const moves of ticks) stepRound(contest, again, moves.toReversed());
      expect(again).toEqual(round);
    });

    test('no seat is favoured when all press at the very same moments', () => {
      const entrants = seats.map((seat) => ({ seat, help: 0 }));
      const wins = repeated(0, count);
      for (const seed of SEEDS) {
        const random = new Random(seed, 'together');
        const round = startRound(contest, entrants, random);
        for (let isDown = false; !round.winners;) {
          const moves = random.below(30) === 0 ? seats : [];
          if (moves.length > 0) isDown = !isDown;
          stepRound(
            contest,
            round,
            moves.map((seat) => ({ seat, isDown, fraction: 0 })),
          );
        }
        for (const player of round.winners) wins[player]++;
      }
      expect(Math.max(...wins) - Math.min(...wins)).toBeLessThan(SEEDS.length / 2);
    });

    test('a button that is held throughout stops nobody else from winning', () => {
      const others = seats.slice(1);
      expect(others.filter((seat) => canWin(regulars.with(0, holder), seat))).toEqual(others);
    });

    test.each([0, 0.5, 1, 2])('a first press made blindly after %f s does not lose', (seconds) => {
      const hasty = (...whose) => {
        const play = bot('expert')(...whose);
        const at = ticksIn(seconds);
        return (sensed) =>
          (play(sensed) && sensed.tick > at + 6) || (sensed.tick >= at && sensed.tick < at + 6);
      };
      const players = repeated(bot('novice'), count).with(0, hasty);
      const won = SEEDS.slice(0, 16).filter((seed) =>
        playRound(contest, seed, players).winners.includes(0),
      );
      expect(won.length).toBeGreaterThanOrEqual(12 / count);
    });
  });

  test.runIf(contest.createEarBot)('an expert who only listens beats a novice who looks', () => {
    const players = [listener('expert'), bot('novice')];
    const won = SEEDS.filter((seed) => playRound(contest, seed, players).winners.includes(0));
    expect(won.length).toBeGreaterThan(SEEDS.length / 2);
  });

  test('it has its words in every language', () => {
    const wanted = ['name', 'rule', 'button', 'help'].map((key) => `showdown.${id}.${key}`);
    for (const ids of WORDS) expect(wanted.filter((key) => ids.includes(key))).toEqual(wanted);
  });

  test('its view shows each effect, and draws only its own sprites, at real places', () => {
    const game = matchOf([id], { seats: '0200' });
    const shown = game.createView(wordsOf({ id: 'showdown' }));
    const known = new Set([...shown.sprites, ...shown.laterSprites]);
    const faults = new Set();
    const check = (sprite, ...figures) => {
      if (!known.has(sprite)) faults.add(`not listed: ${sprite.url.slice(0, 200)}`);
      if (figures.some(Number.isNaN)) faults.add(`not a number: ${sprite.url.slice(0, 200)}`);
    };
    const painter = blindPainter({
      draw: check,
      pose: check,
      field: { width: 1000, height: 1000 },
      top: 500,
    });
    const moment = { fraction: 0.5, elapsed: 0.1, seconds: 0, showsThings: true };
    const afterTick = ({ state, tick }) => tick % 6 === 0 && shown.draw(state, moment, painter);
    autoplay(game, 1, SKILLS.novice, { mostTicks: ticksIn(42), afterTick });
    playRound(contest, 1, [bot('expert'), bot('novice'), masher, idler], {
      afterTick(_round, _moves, heard) {
        for (const { name } of heard) if (!view.effects[name]) faults.add(`no effect: ${name}`);
      },
    });
    expect([...faults]).toEqual([]);
  });
});
