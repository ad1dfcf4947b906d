// Whole matches that guard Showdown's rules. Until a version is released, its file can be deleted
// and recorded again with `npm run golden`.
import { existsSync, readFileSync } from 'node:fs';
import { SKILLS } from '../../../src/core/bots/bot';
import { IDLE, SEATS } from '../../../src/core/input';
import { repeated } from '../../../src/core/lists';
import { Random } from '../../../src/core/random';
import { MOST_TICKS } from '../../../src/core/recording';
import { ticksIn } from '../../../src/core/time';
import { gameIn } from '../../../src/games/showdown/game';
import { seated } from '../../../src/games/showdown/rules/bots';
import { answerFor, seatingText } from '../../../src/games/showdown/rules/seating';
import { VERSIONS } from '../../../src/games/showdown/rules/versions';
import { packReplay, recordingOf } from '../../../src/storage/replays';
import { play } from '../corpus/players';
import { traceMatch } from './trace';

const ALL_SEATS = [...repeated(0, SEATS).keys()];
const KINDS = [
  ...[2, 3, 4].flatMap((players) => [{ players }, { players, hasFumbler: true }]),
  { players: 3, byEar: 1 },
  { players: 2, changesSeats: true },
];

export const matchSets = VERSIONS.map((version, index) => ({
  version,
  rules: index + 1,
  path: `tests/fixtures/showdown/rules-v${index + 1}.json`,
}));

export function matchesIn({ rules, path }) {
  const matches = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : [];
  return matches.map(({ seed, parameters, replay, ...recorded }) => ({
    match: { rules, seed, parameters, recording: recordingOf({ replay }, true) },
    recorded,
  }));
}

/** Taps and holds at any time, in play or not. */
function fumbler(seat, random) {
  let isDown = false;
  return seated(seat, () => (isDown = random.below(14) === 0 ? !isDown : isDown), random);
}

/** Any seat is taken, left or given a handicap, at any time, whether or not the rules allow it. */
function anyChange({ handicaps }, random) {
  if (random.below(ticksIn(6)) > 0) return 0;
  return answerFor(random.pick(ALL_SEATS), random.pick([null, null, ...handicaps.keys()]));
}

function playMatch({ version, rules }, { players, hasFumbler, byEar = 0, changesSeats }, seed) {
  const random = new Random(seed, 'golden match');
  const taken = random.shuffled(ALL_SEATS).slice(0, players);
  const handicapOf = (seat) =>
    taken.includes(seat) ? random.below(version.handicaps.length) : null;
  const parameters = { seats: seatingText(ALL_SEATS.map(handicapOf)), byEar };
  const game = gameIn(version, parameters);
  const skills = ALL_SEATS.map((seat) =>
    hasFumbler && seat === taken[0] ? undefined : random.pick(Object.values(SKILLS)),
  );
  const bots = game.createSeatsBot((seat) => skills[seat], random);
  const fumble = hasFumbler ? fumbler(taken[0], random) : () => [];
  const player = ({ status, scene }) => ({
    ...IDLE,
    answer: changesSeats ? anyChange(version, random) : 0,
    buttons: [...(status.phase === 'playing' ? bots(scene).buttons : []), ...fumble()],
  });
  const { recording } = play(game, { seed }, player, MOST_TICKS);
  const traced = traceMatch({ rules, seed, parameters, recording });
  return { seed, parameters, ...traced, replay: packReplay(recording) };
}

const idOf = (line) => line.split(' ')[0];

/** Of each kind, enough to have played every game. One is enough by ear, or with changes of seats. */
export function recordMatches(set) {
  const matches = [];
  let seed = 0;
  for (const kind of KINDS) {
    const unplayed = new Set(set.version.contests);
    while (unplayed.size > 0) {
      const match = playMatch(set, kind, ++seed);
      if (match.games.filter((line) => unplayed.delete(idOf(line))).length > 0) matches.push(match);
      if (kind.byEar || kind.changesSeats) break;
    }
  }
  return matches;
}
