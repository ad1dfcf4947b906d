// The figures of the whole career. Each row is a label, a figure, its lowest and highest,
// and the reason if it is known to miss them.
import { missionsOf } from '../../src/career/missions';
import { ticketsEarned } from '../../src/career/tickets';
import { minBy, sum } from '../../src/core/math';
import { cabinets, everyMode, seeds } from '../support/games';
import { finishes, firstSeedFor } from '../support/missionPlayer';
import { daysWithNews, longestWait, playCareer } from './career';
import { laterStartsIn, practiceRoundsIn, ticketsAMinute, WAYS } from './farming';
import { median } from './runs';

const DAYS = { novice: 14, expert: 7 };
const PAYS_NOTHING = new Set(['idling', 'restarting after 8 s', 'idling with a wiggle']);
const SKILLS = ['novice', 'regular', 'expert'];

const LONG_RUNS = 'an endless run goes on for five minutes or more after its mission and its rival';
const BLIND_LUCK = 'a blind press now and then wins a round of Prime Time';

const printRow = (name, cells) =>
  console.log(name.padEnd(34) + cells.map((cell) => String(cell).padStart(10)).join(''));
const triesAt = ({ info }) => seeds(info.isEndless ? 6 : 20);

async function* pacing(skill, count) {
  const days = DAYS[skill];
  const careers = [];
  for (const seed of seeds(count)) careers.push(await playCareer(skill, seed, days));
  const typical = (measure) => median(careers.map(measure));
  const had = (kind) => typical(({ news }) => news.filter((one) => one.kind === kind).length);
  console.log(
    `\n${count} ${skill}s have, after ${days} days, a median of ${had('mission')} missions, ` +
      `${had('rival')} rivals, ${had('prize')} prizes bought and ` +
      `${typical(({ progress }) => ticketsEarned(progress))} tickets:`,
  );
  const firstPrize = ({ news }) => news.find(({ kind }) => kind === 'prize').seconds;
  const waits = careers.map((career) => longestWait(career));
  if (skill === 'novice')
    yield ['the first prize, s, at worst', Math.max(...careers.map(firstPrize)), 0, 120];
  const sinceRun = careers.map((career) =>
    longestWait(career, (one) => one.runEnded ?? one.seconds),
  );
  const reason = skill === 'expert' && LONG_RUNS;
  yield ['the longest wait in the first hour, s, median', median(waits), 0, 300, reason];
  yield ['the same, at worst', Math.max(...waits), 0, 300, reason];
  yield ['the same, from the end of the last run with news, median', median(sinceRun), 0, 300];
  const fewestDays = Math.min(...careers.map(daysWithNews));
  yield ['days in a row with something new, at worst', fewestDays, days, days];
}

async function* missions() {
  console.log('\nHow often a novice finishes each mission, and the first seed on which others do:');
  printRow('', ['novice, %', 'expert', 'untimed']);
  let unfinished = 0;
  for (const mission of cabinets.flatMap(missionsOf)) {
    let wins = 0;
    for (const seed of seeds(10)) wins += Number(await finishes(mission, 'novice', seed));
    const firsts = [await firstSeedFor(mission, 'expert'), await firstSeedFor(mission, 'untimed')];
    printRow(mission.id, [10 * wins, ...firsts.map((seed) => seed ?? 'none')]);
    unfinished += Number(firsts.includes(undefined));
  }
  yield ['missions not finished both in real time and in wait-for-me', unfinished, 0, 0];
}

export async function* tickets() {
  const isFor = (role) => (game) => game.mode === game.cabinet.rounds?.[role];
  const ordinary = everyMode.filter(
    (game) => !isFor('turnMode')(game) && !isFor('practiceMode')(game),
  );
  const practised = (
    await Promise.all(everyMode.filter(isFor('practiceMode')).map(practiceRoundsIn))
  ).flat();
  const later = (await Promise.all(ordinary.map(laterStartsIn))).flat();

  console.log('\nTickets a minute for play alone:');
  printRow('', SKILLS);
  const rates = ordinary.map((game) =>
    SKILLS.map((skill) => ticketsAMinute(game, triesAt(game), skill)),
  );
  for (const [index, { name }] of ordinary.entries())
    printRow(
      name,
      rates[index].map((rate) => rate.toFixed(1)),
    );

  for (const skill of Object.keys(DAYS)) {
    const usual = sum(rates.map((row) => row[SKILLS.indexOf(skill)])) / rates.length;
    const best = (what, games, rateIn, highest = 149) => {
      const found = games.map((game) => ({ game, rate: rateIn(game) }));
      const { game, rate } = minBy(found, (one) => -one.rate);
      return [`${what}${rate > 0 ? `: ${game.name}` : ''}`, (100 * rate) / usual, 0, highest];
    };
    const played = (way) => (game) => ticketsAMinute(game, triesAt(game), skill, way);
    console.log(
      `\nFarming, as % of the ${skill}’s ${usual.toFixed(1)} a minute, where it pays best:`,
    );
    for (const [what, way] of Object.entries(WAYS))
      yield [
        ...best(what, ordinary, played(way), PAYS_NOTHING.has(what) ? 0 : 149),
        what === 'idling with a wiggle' && BLIND_LUCK,
      ];
    yield best('one mode', ordinary, played());
    yield best('practice', practised, played());
    yield best('practice with a wiggle', practised, played(WAYS['idling with a wiggle']));
    yield best('a later start', later, played());
    // A map that is known is played as if by the next skill up, on the one that pays best.
    const better = SKILLS[Math.min(SKILLS.indexOf(skill) + 1, SKILLS.length - 1)];
    const maps = ordinary.filter(({ cabinet }) => cabinet.layout === 'map');
    yield best('a repeated map', maps, (game) =>
      Math.max(...triesAt(game).map((seed) => ticketsAMinute(game, [seed], better))),
    );
  }
}

export async function* measureCareer(careers) {
  for (const skill of Object.keys(DAYS)) yield* pacing(skill, careers);
  yield* tickets();
  yield* missions();
}
