// A rival's run is real, but it is shot like a film: a level that would end it too soon is taken again.
import type { RivalInfo } from '../cabinet';
import { finalScore, type Game, type Status } from '../game';
import type { Point } from '../geometry';
import { IDLE, type Input } from '../input';
import { itemAt } from '../lists';
import { Random } from '../random';
import { MOST_TICKS, Recorder, type Recording } from '../recording';
import { Simulation } from '../simulation';
import type { Skill } from './bot';

/** Of a level, and then of the whole run. The last one stands, however it goes. */
const MOST_TAKES = 8;
const MOST_ATTEMPTS = 6;
/** What is left of its delays and errors after each take, so that it does get through. */
const SHARPENING = 0.8;

/** One tick on which the rival was in play. */
export interface Frame {
  /** Counted from the start of its level. */
  tick: number;
  total: number;
  player?: Point;
}

export interface Take {
  level: number;
  /** With those of the other levels, in order, it is the whole run's. */
  recording: Recording;
  frames: Frame[];
  /** At the end of the level. */
  total: number;
}

function sharpened(skill: Skill, times: number): Skill {
  let share = 1;
  for (let time = 0; time < times; time++) share *= SHARPENING;
  return {
    reaction: skill.reaction * share,
    secondsPerBit: skill.secondsPerBit * share,
    aimError: skill.aimError * share,
    timingError: skill.timingError * share,
    headingErrorDegrees: skill.headingErrorDegrees * share,
  };
}

/** A level that has a goal of its own has to be passed too, or the total would not be kept. */
function hasEnough({ total, readouts }: Status, goal: number): boolean {
  return total >= goal && readouts.every(({ isMain, share = 1 }) => !isMain || share >= 1);
}

function isOver({ status, tick }: Simulation): boolean {
  return status.phase === 'over' || tick >= MOST_TICKS;
}

function answer(
  game: Game,
  { choices, state, status }: Simulation,
  goal: number,
  attempt: number,
): Input {
  if (choices.length === 0) return IDLE;
  const exit = status.total >= goal && choices.find(({ ware }) => ware?.shelf === 'exit');
  return (exit || itemAt(choices, game.answerToPlayOn?.(state, attempt) ?? 0)).input;
}

function* takeLevel(
  game: Game,
  simulation: Simulation,
  { goal, skill, policy }: RivalInfo,
  random: Random,
  attempt: number,
): Generator<undefined, Take> {
  const { level } = simulation.status;
  const began = simulation.tick;
  const bot = game.createBot(skill, random, policy);
  const recorder = new Recorder();
  const frames: Frame[] = [];

  function play(): Input {
    const { status, scene, tick } = simulation;
    if (hasEnough(status, goal)) return IDLE;
    const player = scene.player && { x: scene.player.x, y: scene.player.y };
    frames.push({ tick: tick - began, total: status.total, player });
    return bot(scene);
  }

  while (simulation.status.level === level && !isOver(simulation)) {
    const input =
      simulation.status.phase === 'playing' ? play() : answer(game, simulation, goal, attempt);
    recorder.add(input);
    simulation.step(input);
    yield;
  }
  return { level, recording: recorder.recording, frames, total: simulation.status.total };
}

function* attemptRun(
  game: Game,
  seed: number,
  rival: RivalInfo,
  attempt: number,
): Generator<Take | undefined, number> {
  const simulation = new Simulation(game, seed);
  while (!isOver(simulation)) {
    const start = simulation.snapshot();
    for (let takes = 0; ; takes++) {
      // The first level is on show by now, so every attempt plays it alike.
      const stream = start.tick === 0 ? takes : `${simulation.status.level} ${takes} ${attempt}`;
      const skill = sharpened(rival.skill, takes);
      const take = yield* takeLevel(
        game,
        simulation,
        { ...rival, skill },
        new Random(seed, `rival ${stream}`),
        attempt,
      );
      const hasSlipped = isOver(simulation) && finalScore(simulation.status) < rival.goal;
      if (!hasSlipped || takes + 1 === MOST_TAKES) {
        yield take;
        break;
      }
      simulation.restore(start);
    }
  }
  return finalScore(simulation.status);
}

/**
 * Plays until the rival has its goal, and then takes its hands off. It yields after every tick, so
 * that the work can be spread, with each take that is kept. A take voids any of its own level or a
 * later one. It returns the score.
 */
export function* playRival(
  game: Game,
  seed: number,
  rival: RivalInfo,
): Generator<Take | undefined, number> {
  for (let attempt = 0; ; attempt++) {
    const score = yield* attemptRun(game, seed, rival, attempt);
    if (score >= rival.goal || attempt + 1 === MOST_ATTEMPTS) return score;
  }
}
