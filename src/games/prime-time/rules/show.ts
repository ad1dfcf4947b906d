import type { Point } from '../../../core/geometry';
import type { Input } from '../../../core/input';
import { itemWithId } from '../../../core/lists';
import { message, type Message } from '../../../core/message';
import { Random } from '../../../core/random';
import { TICKS_PER_SECOND } from '../../../core/time';
import type { Counter } from '../../shared/rules/counts';
import { countRound } from './counts';
import type { Schedule } from './formats';
import type { Clock, Emit, Microgame, Outcome, Tier } from './microgame';
import { BEAT_SECONDS } from './tuning';
import type { Format } from './versions';

export interface Round {
  /** Its microgame's. */
  id: string;
  number: number;
  tier: Tier;
  pace: number;
  state: unknown;
  clock: Clock;
  outcome?: Outcome;
}

/** A break and a round in turn, each round ending on its joke. */
export interface Show {
  seed: number;
  part: 'opening' | 'break' | 'round' | 'joke' | 'closing' | 'over';
  /** Beats since the show began, and those at which this part began and will end. */
  beat: number;
  partBegan: number;
  partEnds: number;
  /** In a break, the one that comes next. */
  round: Round;
  lives: number | undefined;
  marks: Outcome[];
  counts: Counter;
}

export type ShowEvent = { say?: Message } & (
  | { type: 'break'; isFaster: boolean; isBoss: boolean }
  | { type: 'began'; round: string; tier: Tier }
  | { type: 'effect'; round: string; name: string; at?: Point }
  | { type: 'decided'; round: string; outcome: Outcome; lifeChange: number }
  | { type: 'fuseShort' | 'closing' }
  | { type: 'over'; outcome: Outcome }
);

/** The fuse ticks aloud for this many beats. */
const SHORT_FUSE_BEATS = 3;

function createRound(schedule: Schedule, showSeed: number, number: number): Round {
  const { microgame, tier, pace, seed = showSeed } = schedule.planOf(showSeed, number);
  const state = microgame.start(tier, new Random(seed, `round ${number}`));
  const clock = { time: 0, dt: pace / TICKS_PER_SECOND };
  return { id: microgame.id, number, tier, pace, state, clock };
}

export function microgameOf({ microgames }: Schedule, { id }: Round): Microgame {
  return itemWithId(microgames, id);
}

export function startShow(schedule: Schedule, seed: number): Show {
  const round = createRound(schedule, seed, 1);
  const { lives, openingBeats } = schedule.format;
  return {
    seed,
    part: 'opening',
    beat: 0,
    partBegan: 0,
    partEnds: openingBeats,
    round,
    lives,
    marks: [],
    counts: {},
  };
}

function enter(show: Show, part: Show['part'], began: number, ends: number): void {
  show.part = part;
  show.partBegan = began;
  show.partEnds = ends;
}

export function stepShow(schedule: Schedule, show: Show, input: Input): ShowEvent[] {
  const events: ShowEvent[] = [];
  if (show.part === 'over') return events;
  const before = show.beat;
  show.beat += show.round.clock.dt / BEAT_SECONDS;
  if (show.part === 'round') play(schedule, show, input, before, events);
  else if (show.beat >= show.partEnds) moveOn(schedule, show, events);
  return events;
}

function play(
  schedule: Schedule,
  show: Show,
  input: Input,
  beatBefore: number,
  events: ShowEvent[],
): void {
  const { state, clock } = show.round;
  const microgame = microgameOf(schedule, show.round);
  const emit: Emit = (name, at) =>
    events.push({ type: 'effect', round: microgame.id, name, at: at && { x: at.x, y: at.y } });
  const outcome = microgame.step(state, input, clock, emit);
  clock.time += clock.dt;
  const isNewBeat = Math.floor(show.beat) > Math.floor(beatBefore);
  if (outcome || show.beat >= show.partEnds)
    decide(schedule, show, outcome ?? microgame.whenTimeIsUp, events);
  else if (isNewBeat && show.partEnds - show.beat <= SHORT_FUSE_BEATS)
    events.push({ type: 'fuseShort' });
}

function decide(schedule: Schedule, show: Show, outcome: Outcome, events: ShowEvent[]): void {
  const { round, lives } = show;
  const { format } = schedule;
  const microgame = microgameOf(schedule, round);
  const { id, isBoss } = microgame;
  const winsLife = isBoss && lives !== format.lives;
  const lifeChange = outcome === 'lost' ? -1 : Number(winsLife === true);
  round.outcome = outcome;
  show.marks.push(outcome);
  const burnt = (show.beat - show.partBegan) / microgame.beats;
  countRound(show.counts, microgame, { outcome, lives, burnt });
  if (lives !== undefined) show.lives = lives + lifeChange;
  enter(show, 'joke', show.beat, Math.ceil(Math.min(show.beat, show.partEnds)) + format.jokeBeats);
  const joke = message(`${id}.${outcome}`, { tier: round.tier });
  const say =
    show.lives === lives
      ? message(`say.${outcome}`, { joke })
      : message(`say.${outcome}Life`, { joke, lives: show.lives ?? 0 });
  events.push({ type: 'decided', round: id, outcome, lifeChange, say });
}

/** A show with an end is won by winning most of its rounds. An endless one can only be lost. */
export function outcomeOf({ marks }: Show, { rounds }: Format): Outcome {
  return rounds && marks.filter((mark) => mark === 'won').length > rounds / 2 ? 'won' : 'lost';
}

function moveOn(schedule: Schedule, show: Show, events: ShowEvent[]): void {
  const { part, round, partEnds: now } = show;
  const { format } = schedule;
  const microgame = microgameOf(schedule, round);
  if (part === 'opening' || part === 'break') {
    const { state, tier } = round;
    enter(show, 'round', now, now + microgame.beats);
    const say = message('say.round', {
      order: message(`${microgame.id}.order`),
      picture: microgame.describe(state),
    });
    events.push({ type: 'began', round: microgame.id, tier, say });
  } else if (part === 'closing') {
    enter(show, 'over', now, now);
    events.push({ type: 'over', outcome: outcomeOf(show, format) });
  } else if (show.lives === 0 || round.number === format.rounds) {
    enter(show, 'closing', now, now + format.closingBeats);
    events.push({ type: 'closing' });
  } else {
    show.round = createRound(schedule, show.seed, round.number + 1);
    enter(show, 'break', now, now + format.breakBeats);
    const isFaster = show.round.pace > round.pace;
    const isBoss = microgameOf(schedule, show.round).isBoss === true && !microgame.isBoss;
    const news = isBoss ? 'boss' : 'faster';
    events.push({
      type: 'break',
      isFaster,
      isBoss,
      say: isBoss || isFaster ? message(news) : undefined,
    });
  }
}
