// A bot's whole career: it does what the menu suggests, for a quarter of an hour a day.
import { awardsOwed } from '../../src/career/awards';
import { isFinishedBy, missionsOfRun, newMissionBests, swapOf } from '../../src/career/missions';
import { suggestionFor } from '../../src/career/nextThing';
import { nextPrize } from '../../src/career/prizes';
import { joinProgress, newFeats, NO_PROGRESS } from '../../src/career/progress';
import { castRivalIn, nextRival } from '../../src/career/rivals';
import { ticketBalance } from '../../src/career/tickets';
import { earningsOf, featsOfResult } from '../../src/controller/earnings';
import { loadRules, modeOf } from '../../src/core/cabinet';
import { Random } from '../../src/core/random';
import { TICKS_PER_SECOND } from '../../src/core/time';
import { daysClaimedBy } from '../../src/scores/daily';
import { FIRST_DAY, leadingDailyOn } from '../../src/scores/leadingDaily';
import { cabinets } from '../support/games';
import { playRun, setupOfMission } from '../support/missionPlayer';
import { savedRun } from '../support/runs';
import { scoreOfRival } from '../support/rivalScore';

const SECONDS_A_DAY = 15 * 60;
/** Spent outside play. A run's own are for reading its result and the next mission. */
const SECONDS = { menu: 10, run: 10, prize: 20, swap: 10 };
const TRIES_BEFORE_A_SWAP = 3;

class Career {
  progress = NO_PROGRESS;
  runs = [];
  seconds = 0;
  /** Each prize bought, mission finished and rival beaten, with its day and its time. */
  news = [];
  #day = 0;
  #cabinet = cabinets[0];
  #tries = {};

  constructor(skill, seed) {
    this.skill = skill;
    this.random = new Random(seed, 'career');
    this.firstDay = FIRST_DAY + seed;
  }

  async playDay() {
    const today = this.firstDay + this.#day++;
    const bedtime = this.seconds + SECONDS_A_DAY;
    this.seconds += SECONDS.menu;
    while (this.seconds < bedtime) {
      const { runs, progress } = this;
      await this.#follow(suggestionFor({ runs, progress, today }, cabinets, this.#cabinet), today);
      this.#shop();
    }
  }

  #add(more) {
    this.progress = joinProgress(this.progress, more);
  }

  #note(kind, id, seconds = this.seconds) {
    this.news.push({ kind, id, day: this.#day, seconds });
  }

  async #follow(suggestion, today) {
    const { mission, daily = leadingDailyOn(today, cabinets) } = suggestion ?? {};
    if (!mission) {
      await this.#play({ ...daily, kind: 'daily' });
      return;
    }
    const { cabinet, mode, id } = mission;
    const swap = this.#tries[id] >= TRIES_BEFORE_A_SWAP && swapOf(this.progress, cabinets, mission);
    this.#tries[id] = swap ? 0 : (this.#tries[id] ?? 0) + 1;
    if (swap) {
      this.#add(swap);
      this.seconds += SECONDS.swap;
      return;
    }
    const setup = setupOfMission(mission, this.random.below(2 ** 31));
    const rung = nextRival(this.progress, cabinet, mode)?.rung;
    const purpose =
      modeOf(cabinet, mode).menu === 'none' && !mission.round
        ? { kind: 'daily', day: today }
        : { kind: mission.round ? 'practice' : 'solo', rung };
    await this.#play({ ...purpose, cabinet, setup });
  }

  /** The rival's own run is played only once the bot is past its goal, since that takes a while. */
  async #rivalIn(run) {
    const { cabinet, setup } = run;
    const rival = castRivalIn(run);
    const game = await loadRules(cabinet, setup);
    let theirs;
    return {
      isBeatenBy: (score) =>
        score > rival?.goal && score > (theirs ??= scoreOfRival(game, setup.seed, rival)),
    };
  }

  async #play(request) {
    const run = { ...request, id: `run-${this.runs.length}` };
    const { id, cabinet, setup, kind, day } = run;
    const missions = missionsOfRun(this.progress, cabinets, run);
    const rival = await this.#rivalIn(run);
    const newsBefore = this.news.length;
    let seen;
    let isAheadToday = false;
    const afterTick = (simulation) => {
      const { status, tick } = simulation;
      if (status === seen) return;
      seen = status;
      const finished = missions.filter((mission) => isFinishedBy(status.counts, mission));
      const feats = {
        ...newFeats(this.progress, 'mission', finished, id),
        ...featsOfResult(this.progress, run, { simulation, rival }, status.phase === 'over'),
      };
      const now = this.seconds + tick / TICKS_PER_SECOND;
      for (const key in feats) this.#note(key.split('/')[0], key, now);
      if (Object.keys(feats).length > 0) this.#add({ feats });
      // The day's rival pays nothing, so progress has no word of it.
      if (kind !== 'daily' || isAheadToday || !rival.isBeatenBy(status.result?.score)) return;
      isAheadToday = true;
      this.#note('rivalOfDay', day, now);
    };
    const [mission] = missions;
    const played = await playRun({ ...run, skill: this.skill, mission, attempt: id, afterTick });
    const { status, tick } = played.simulation;

    this.seconds += tick / TICKS_PER_SECOND;
    for (const news of this.news.slice(newsBefore)) news.runEnded = this.seconds;
    this.#cabinet = cabinet;
    const origin = { solo: 'fresh', daily: 'daily', practice: 'repeat' }[kind];
    const daily = kind === 'daily' ? { day } : undefined;
    this.runs.push(savedRun({ id, game: cabinet.id, setup, result: status.result, origin, daily }));
    this.#add(earningsOf(run, played));
    const { runs, progress } = this;
    this.#add({
      missionBests: newMissionBests(progress, missions, status.counts),
      feats: awardsOwed({ runs, suspended: [], progress, days: daysClaimedBy(runs) }, cabinets, id),
    });
    this.seconds += SECONDS.run;
  }

  /** It buys the prize that a result counts towards, as soon as it can. */
  #shop() {
    const prize = nextPrize(this.progress);
    if (!prize || prize.price > ticketBalance(this.progress)) return;
    this.#add({ bought: { [prize.id]: prize.price } });
    this.#note('prize', prize.id);
    this.seconds += SECONDS.prize;
    this.#shop();
  }
}

export async function playCareer(skill, seed, days) {
  const career = new Career(skill, seed);
  for (let day = 0; day < days; day++) await career.playDay();
  return career;
}

/** The longest time with no news, of those that begin in the first hour. `from` is when one begins. */
export function longestWait({ news }, from = ({ seconds }) => seconds) {
  const waits = [{ seconds: 0 }, ...news]
    .filter(({ seconds }) => seconds < 3600)
    .map((one, index) => (news[index]?.seconds ?? Infinity) - from(one));
  return Math.max(...waits);
}

/** How many days in a row, from the first, added to what the player has. */
export function daysWithNews({ news }) {
  const kept = news.filter(({ kind }) => kind !== 'rivalOfDay');
  let days = 0;
  while (kept.some(({ day }) => day === days + 1)) days++;
  return days;
}
