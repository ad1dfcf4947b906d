// Prints how the bots do against the ranges that the games are tuned to, and fails outside them.
import { parseArgs } from 'node:util';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { difficultiesOf } from '../../src/core/cabinet';
import {
  cabinets,
  coinDrop,
  collector,
  everyMode,
  hunter,
  inMode,
  listedGames,
  seeds,
} from '../support/games';
import { measureCareer } from './careerReport';
import { measureEndless } from './endless';
import { playByEar } from './listeningBot';
import { faultsInMap } from './mapCheck';
import { measureMicrogames } from './microgames';
import { faultsInNightMap } from './nightMapCheck';
import { measureShowdown } from './showdown';
import { measureRivals, PLAYERS } from './rivals';

const { values } = parseArgs({
  options: {
    seeds: { type: 'string', default: '1000' },
    'endless-seeds': { type: 'string', default: '300' },
    'rival-seeds': { type: 'string', default: '100' },
    careers: { type: 'string', default: '9' },
    only: { type: 'string', default: '' },
    'night-maps': { type: 'string', default: '1500' },
    contest: { type: 'string', default: '' },
    maps: { type: 'string', default: '10000' },
  },
});

const share = (test) => (results) => (100 * results.filter(test).length) / results.length;
const wins = share(({ outcome }) => outcome === 'won');
const meanScore = (results) => results.reduce((sum, { score }) => sum + score, 0) / results.length;

const TARGETS = [
  [
    coinDrop,
    'classic',
    'novice',
    'passes level 1, %',
    share(({ levels }) => levels[0].score >= 100),
    60,
    90,
  ],
  [coinDrop, 'classic', 'regular', 'wins, %', wins, 90, 100],
  [coinDrop, 'classic', 'regular', 'mean total, $', meanScore, 700, 950],
  [coinDrop, 'classic', 'expert', 'takes $1,280, %', share(({ score }) => score === 1280), 0, 25],
  [hunter, 'classic', 'novice', 'lasts the minute, %', wins, 50, 85],
  [hunter, 'classic', 'regular', 'lasts the minute, %', wins, 95, 100],
  [collector, 'easy', 'novice', 'wins, %', wins, 60, 90],
  [collector, 'medium', 'regular', 'wins, %', wins, 50, 90],
  [collector, 'hard', 'expert', 'wins, %', wins, 50, 90],
  [coinDrop, 'classic', 'listening', 'wins, %', wins, 70, 100],
  [collector, 'easy', 'listening', 'wins, %', wins, 70, 100],
  [hunter, 'classic', 'listening', 'lasts the minute, %', wins, 70, 100],
];

/** Targets that would make for a worse game, by mode and figure, with the reason. */
const KNOWN_MISSES = {
  'coin-drop jackpot 3': {
    seedShare: 'the seed stocks the shop, so that two racers can build the same machine',
    doubt: 'a steeper goal would end a builder’s run before a set of perks can form',
  },
};

const OWN_TARGETS = import.meta.glob('./modes/*.ts', { eager: true });

const played = new Map();

function resultsOf(game, bot) {
  const key = `${game.name} ${bot}`;
  const play = (seed) =>
    bot === 'listening'
      ? playByEar(game, seed)
      : autoplay(game, seed, SKILLS[bot]).simulation.status.result;
  if (!played.has(key)) played.set(key, seeds(Number(values.seeds)).map(play));
  return played.get(key);
}

/** A miss with a reason is known, and does not fail. */
function report(label, figure, range, isMet, reason) {
  const verdict = reason ? `missed: ${reason}` : 'OUT OF RANGE';
  console.log(
    `${label.padEnd(62)}${figure.padStart(7)}  ${range.padEnd(9)} ${isMet ? 'ok' : verdict}`,
  );
  if (!isMet && !reason) process.exitCode = 1;
}

function reportClassic() {
  console.log(`Over ${values.seeds} seeds:`);
  for (const [game, mode, bot, what, measure, lowest, highest] of TARGETS) {
    const figure = measure(resultsOf(inMode(game, mode), bot));
    const label = `${game.cabinet.id} ${mode}, ${bot} bot: ${what}`;
    report(label, figure.toFixed(1), `${lowest}-${highest}`, figure >= lowest && figure <= highest);
  }

  console.log('\nWins and mean score of each bot:');
  for (const game of listedGames.filter(({ info }) => !info.isEndless)) {
    const cells = [];
    for (const bot of Object.keys(SKILLS)) {
      const results = resultsOf(game, bot);
      cells.push(
        `${bot} ${wins(results).toFixed(0).padStart(3)}% ${meanScore(results).toFixed(0).padStart(5)}`,
      );
    }
    console.log(`${game.name.padEnd(24)}${cells.join('   ')}`);
  }

  console.log(`\nOver ${values.maps} maps a difficulty:`);
  for (const id of difficultiesOf(collector.cabinet)) {
    const faulty = seeds(Number(values.maps)).filter((seed) => faultsInMap(seed, id).length > 0);
    report(
      `coin-collector ${id}: maps with a fault`,
      String(faulty.length),
      '0',
      faulty.length === 0,
    );
  }
}

/** A mode's own targets, from `modes/<mode>.ts`, then those of every endless mode. */
function* rowsOf(game) {
  const tried = seeds(Number(values['endless-seeds']));
  yield* OWN_TARGETS[`./modes/${game.info.id}.ts`]?.measure(game, tried) ?? [];
  yield* measureEndless(game, tried);
}

function reportEndless(game) {
  console.log(`\n${game.name}, over ${values['endless-seeds']} seeds:`);
  for (const [id, label, figure, lowest, highest] of rowsOf(game)) {
    const isMet = figure >= lowest && figure <= highest;
    const range = highest === Infinity ? `${lowest}+` : `${lowest}-${highest}`;
    report(label, figure.toFixed(1), range, isMet, KNOWN_MISSES[game.name]?.[id]);
  }
}

/** Each seed tries one of the first 30 maps, in turn. */
function reportNightMaps() {
  const tried = seeds(Number(values['night-maps']));
  const faulty = tried.filter((seed) => faultsInNightMap(seed, 1 + (seed % 30)).length > 0);
  const label = `maps with a fault, of ${tried.length}`;
  report(label, String(faulty.length), '0', faulty.length === 0);
}

function reportRivals() {
  const row = (name, cells) => name.padEnd(26) + cells.map((cell) => cell.padStart(10)).join('');
  console.log(
    `\nRivals’ scores, and the % of runs that beat them, over ${values['rival-seeds']} seeds:`,
  );
  console.log(row('', ['median', '9th, %', 'slips, %', ...PLAYERS]));
  for (const cabinet of cabinets)
    for (const rival of measureRivals(cabinet, seeds(Number(values['rival-seeds'])))) {
      const cells = rival.figures.map((figure) => figure.toFixed(0));
      console.log(
        `${row(rival.name, cells)}  ${rival.target.padEnd(14)} ${rival.isMet ? 'ok' : 'OUT OF RANGE'}`,
      );
      if (!rival.isMet) process.exitCode = 1;
    }
}

async function reportCareer() {
  for await (const row of measureCareer(Number(values.careers))) {
    const [label, figure, lowest, highest, reason] = row;
    const isMet = figure >= lowest && figure <= highest;
    report(label, figure.toFixed(0), `${lowest}-${highest}`, isMet, reason);
  }
}

// `--only` takes `classic`, `microgames`, `showdown`, `rivals`, `career` or an endless mode's name.
if (['', 'classic'].includes(values.only)) reportClassic();
if (values.only !== 'classic') {
  for (const game of everyMode)
    if (game.info.isEndless && game.name.includes(values.only)) reportEndless(game);
}
if (['', 'rivals'].includes(values.only)) reportRivals();
if (['', 'microgames'].includes(values.only)) {
  const heads = ['novice, 1', 'expert, 3', 'idle', 'novice 1.3x', 'regular 1.8x', 'expert 2.4x'];
  const row = (name, cells) => name.padEnd(10) + cells.map((cell) => cell.padStart(14)).join('');
  console.log(
    `\nRounds won, %, over ${values['endless-seeds']} seeds. The last three are at tier 3, and have no target:`,
  );
  console.log(`${row('', heads)}\n${row('target', ['70+', '80+', '0'])}`);
  for (const { id, figures, isMet } of measureMicrogames(seeds(Number(values['endless-seeds'])))) {
    console.log(
      `${row(
        id,
        figures.map((figure) => figure.toFixed(0)),
      )}  ${isMet ? 'ok' : 'OUT OF RANGE'}`,
    );
    if (!isMet) process.exitCode = 1;
  }
}
if (['', 'showdown'].includes(values.only)) {
  console.log(`\nShowdown, over ${values['endless-seeds']} seeds:`);
  const rows = measureShowdown(values.contest, Number(values['endless-seeds']));
  for (const [label, figure, lowest, highest] of rows)
    report(label, figure.toFixed(1), `${lowest}-${highest}`, figure >= lowest && figure <= highest);
}
if ('coin-collector night'.includes(values.only)) reportNightMaps();
if (['', 'career'].includes(values.only)) await reportCareer();
