import { distance, type Point } from '../../../../core/geometry';
import { clamp } from '../../../../core/math';
import type { Body } from '../../../../core/scene';
import { FAR_EDGE, NEAR_EDGE } from '../square';
import { warn, type NightEvent } from './state';
import { hazardAt, headFor, type NightCat } from './things';
import { AMBUSHER, CATS, FOLLOWER, PATROLLER, POINTS, type Breed } from './tuning';
import { isClearLine, nextTurning, stopAtWalls, type Walls } from './walls';

export function createCat(
  breed: Breed,
  id: number,
  { home, goal = home }: { home: Point; goal?: Point },
  pace: number,
  dozeTicks: number,
): NightCat {
  const speeds = {
    patroller: PATROLLER.speed * pace,
    follower: Math.min(FOLLOWER.fastest, FOLLOWER.speed * pace),
    ambusher: AMBUSHER.walkSpeed,
  };
  return {
    ...hazardAt(id, home, CATS.radius),
    kind: breed,
    breed,
    mood: dozeTicks > 0 ? 'dozing' : 'walking',
    ticksLeft: dozeTicks,
    speed: speeds[breed],
    home,
    goal,
    via: null,
    facesLeft: goal.x < home.x,
  };
}

function pause(cat: NightCat, mood: NightCat['mood'], ticks: number): void {
  cat.mood = mood;
  cat.ticksLeft = ticks;
  cat.via = null;
  cat.vx = 0;
  cat.vy = 0;
}

export function scare(cat: NightCat): void {
  pause(cat, 'fleeing', 0);
  cat.kind = 'fleeing';
  cat.role = 'reward';
  cat.value = POINTS.cat;
}

/** It sits for a moment, harmless, so that a chase that ends late costs no life. */
export function calm(cat: NightCat, ticks: number): void {
  pause(cat, 'recovering', ticks);
  cat.kind = cat.breed;
  cat.role = 'hazard';
  cat.value = 0;
}

/** Straight there if it can, and otherwise round the walls. Returns whether it is there already. */
function walkTo(cat: NightCat, goal: Point, walls: Walls): boolean {
  if (isClearLine(walls, cat, goal)) {
    cat.via = null;
    return headFor(cat, goal, cat.speed);
  }
  if (!cat.via || distance(cat, cat.via) < cat.speed) cat.via = nextTurning(walls, cat, goal);
  headFor(cat, cat.via, cat.speed);
  return false;
}

function flee(cat: NightCat, mouse: Body, walls: Walls): void {
  const share = CATS.fleeSpeed / Math.max(1, distance(mouse, cat));
  cat.vx = clamp((cat.x - mouse.x) * share, NEAR_EDGE - cat.x, FAR_EDGE - cat.x);
  cat.vy = clamp((cat.y - mouse.y) * share, NEAR_EDGE - cat.y, FAR_EDGE - cat.y);
  stopAtWalls(walls, cat, 'cat');
}

function patrol(cat: NightCat, walls: Walls): void {
  if (!walkTo(cat, cat.goal, walls)) return;
  [cat.home, cat.goal] = [cat.goal, cat.home];
  pause(cat, 'waiting', PATROLLER.turnTicks);
}

/** From its box, it marks the place where it saw the mouse, leaps there, and walks back. */
function ambush(cat: NightCat, mouse: Body, walls: Walls, events: NightEvent[]): void {
  if (cat.mood === 'leaping') {
    if (headFor(cat, cat.goal, AMBUSHER.leapSpeed)) pause(cat, 'waiting', AMBUSHER.restTicks);
  } else if (
    walkTo(cat, cat.home, walls) &&
    distance(mouse, cat) < AMBUSHER.sight &&
    isClearLine(walls, cat, mouse)
  ) {
    pause(cat, 'crouching', AMBUSHER.crouchTicks);
    cat.goal = { x: mouse.x, y: mouse.y };
    cat.facesLeft = mouse.x < cat.x;
    warn('ambusher', cat, events);
  }
}

export function moveNightCat(cat: NightCat, mouse: Body, walls: Walls, events: NightEvent[]): void {
  cat.x += cat.vx;
  cat.y += cat.vy;
  if (cat.ticksLeft > 0) {
    if (--cat.ticksLeft > 0) return;
    if (cat.mood === 'dozing' && cat.breed === 'follower') warn('follower', cat, events);
    cat.mood = cat.mood === 'crouching' ? 'leaping' : 'walking';
  }
  if (cat.mood === 'fleeing') flee(cat, mouse, walls);
  else if (cat.breed === 'patroller') patrol(cat, walls);
  else if (cat.breed === 'follower') walkTo(cat, mouse, walls);
  else ambush(cat, mouse, walls, events);
  if (Math.abs(cat.vx) > 0.3) cat.facesLeft = cat.vx < 0;
}
