import { thingUnder } from '../../../../core/aiming';
import { distance, type Point } from '../../../../core/geometry';
import { FRACTIONS, placeOf, type Press } from '../../../../core/input';
import { remove } from '../../../../core/lists';
import { minBy } from '../../../../core/math';
import { message } from '../../../../core/message';
import { placeAfter } from '../../../../core/scene';
import { breakCombo, extendCombo, isFever } from '../../../shared/rules/combo';
import { countCases, countMost, countTaken } from '../../../shared/rules/counts';
import { charge } from '../charge';
import { FIELD } from '../tuning';
import { corkTimes, reload, type Gun } from './gun';
import { lineThrough, lineTimes, worthOf } from './lines';
import type { Carnival, CarnivalEvent } from './state';
import type { Target } from './targets';
import { SHOTS } from './tuning';

function grazedBy(press: Press, { flying, version }: Carnival): Target | undefined {
  return minBy(flying, (target) => {
    const place = placeAfter(target, press.fraction / FRACTIONS);
    const gap = distance(placeOf(press, FIELD), place) - target.radius;
    return target.role === 'reward' && gap <= version.nearMiss ? gap : Infinity;
  });
}

/** `gun` is as it was before the shot. */
function takeLine(
  carnival: Carnival,
  struck: Target,
  at: Point,
  gun: Gun,
  events: CarnivalEvent[],
): void {
  const { version } = carnival;
  const line = lineThrough(struck, carnival.flying);
  const { boss } = carnival.wave;
  let multiplier = 1;
  for (const target of line) {
    multiplier = extendCombo(carnival.combo, events);
    remove(carnival.flying, target);
    countTaken(carnival.counts, target.kind);
    // What a popped balloon had not yet lifted stays under water.
    carnival.coming = carnival.coming.filter(({ hangsFrom }) => hangsFrom !== target.id);
    if (boss && target.kind === 'weakPoint') boss.health--;
  }
  const points = worthOf(line, gun, version) * multiplier;
  const isGold = line.length > 1 && corkTimes(gun, version) > 1;
  carnival.score += points;
  if (line.length > 1) carnival.linePoints += points;
  if (isGold) carnival.goldLines++;
  carnival.shotsOnTarget++;
  carnival.longestLine = Math.max(carnival.longestLine, line.length);
  const ducks = line.filter(({ kind }) => kind !== 'balloon' && kind !== 'weakPoint');
  countMost(carnival.counts, 'ducksInAShot', ducks.length);
  const times = lineTimes(line.length, gun, version);
  events.push({ type: 'taken', kind: struck.kind, at, points, line, times, isGold });
}

/** It also knocks the corks out of the gun. */
function takeDecoy(carnival: Carnival, decoy: Target, at: Point, events: CarnivalEvent[]): void {
  remove(carnival.flying, decoy);
  const cost = charge(carnival, -decoy.value);
  carnival.gun.shots = 0;
  const say = message('say.decoy', { cost });
  events.push({ type: 'decoyHit', kind: 'decoy', at, points: -cost, say });
}

/** Nothing in the sky is to be feared any more, and the gun is full. */
function beginFever(carnival: Carnival, events: CarnivalEvent[]): void {
  for (const { role, x, y } of carnival.flying) {
    if (role === 'hazard') events.push({ type: 'vanished', at: { x, y } });
  }
  carnival.flying = carnival.flying.filter(({ role }) => role === 'reward');
  carnival.coming = carnival.coming.filter(({ role }) => role === 'reward');
  for (const target of [...carnival.flying, ...carnival.coming]) target.isFree = true;
  carnival.gun.shots = SHOTS;
  countCases(carnival.counts, { fevers: true });
}

export function shoot(carnival: Carnival, press: Press, events: CarnivalEvent[]): void {
  const { gun, combo, version } = carnival;
  // A press while it reloads only clicks. It is no shot, so it breaks nothing.
  if (gun.shots === 0) {
    events.push({ type: 'dryShot' });
    return;
  }

  const wasFever = isFever(combo);
  const struck = thingUnder(carnival.flying, press, FIELD) ?? grazedBy(press, carnival);
  const at = struck ? placeAfter(struck, press.fraction / FRACTIONS) : placeOf(press, FIELD);
  const before = { ...gun };
  if (!wasFever) gun.shots--;
  carnival.shotsFired++;
  events.push({ type: 'fired', shotsLeft: gun.shots, at });

  if (struck?.role === 'reward') takeLine(carnival, struck, at, before, events);
  else {
    if (struck) takeDecoy(carnival, struck, at, events);
    else events.push({ type: 'emptyShot', at });
    carnival.wave.isClean &&= wasFever;
    breakCombo(combo, events);
  }
  if (isFever(combo) && !wasFever) beginFever(carnival, events);
  if (gun.shots === 0) reload(gun, version, events);
}
