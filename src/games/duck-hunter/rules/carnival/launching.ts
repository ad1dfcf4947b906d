import { itemAt } from '../../../../core/lists';
import { message } from '../../../../core/message';
import { Random } from '../../../../core/random';
import { TICKS_PER_SECOND, ticksIn } from '../../../../core/time';
import { isFever } from '../../../shared/rules/combo';
import { countCases } from '../../../shared/rules/counts';
import { ARRIVAL_TICKS, drawVolley, type Boss } from './bosses';
import { placeOnFlight } from './flight';
import { loadedGun } from './gun';
import { drawFeverFlock, drawFormation, type Pattern } from './patterns';
import { standingOf, type Carnival, type CarnivalEvent } from './state';
import { createTargets, type Part, type Target } from './targets';
import { BREAK_TICKS, LIVES, LULL_TICKS } from './tuning';
import { planWave } from './waves';

/** A golden duck is announced this long before it shows. */
const GOLDEN_LEAD = ticksIn(0.8);
/** A fever's last ducks are thrown while there is still time to take them. */
const FEVER_TAIL = ticksIn(1.2);
/** In place of a time, for a launch that waits for an empty sky. */
const WHEN_CLEAR = ticksIn(60);

const isReward = ({ role }: Target): boolean => role === 'reward';

function launch(carnival: Carnival, parts: readonly Part[], lead = 1): Target[] {
  const targets = createTargets(parts, carnival.nextId, carnival.wave.pace, lead);
  carnival.nextId += targets.length;
  carnival.coming.push(...targets);
  return targets;
}

function launchFormation(carnival: Carnival, pattern: Pattern, isNew: boolean): CarnivalEvent {
  const { cast, programme } = carnival.wave;
  const isGolden = pattern === 'golden';
  const targets = launch(
    carnival,
    drawFormation(pattern, cast, new Random(carnival.stream)),
    isGolden ? GOLDEN_LEAD : 1,
  );
  // Even one duck in a ring of decoys takes a while.
  const ducks = Math.max(2, targets.filter(isReward).length);
  const { seconds, step } = carnival.version.spacing;
  const ticksPerDuck = ticksIn(seconds / (1 + step * (cast.wave - 1)));
  carnival.ticksToLaunch = isNew || programme.length === 0 ? WHEN_CLEAR : ducks * ticksPerDuck;

  const { part, entersAt, pace } = itemAt(targets, 0);
  const at = placeOnFlight(part.flight, (entersAt * pace) / TICKS_PER_SECOND);
  const name = message(`pattern.${pattern}`);
  const news = message('say.pattern', { name, tip: message(`tip.${pattern}`) });
  return { type: 'launched', pattern, isNew, at, say: isNew ? news : isGolden ? name : undefined };
}

function countWave({ counts, lives, wave: { boss, isClean } }: Carnival): void {
  countCases(counts, { cleanLevels: isClean && !boss });
  if (boss)
    countCases(counts, {
      [`beaten.${boss.design}`]: true,
      bossesOnTheLastLife: lives === 1,
    });
}

function endWave(carnival: Carnival, events: CarnivalEvent[]): void {
  const { version, skipped } = carnival;
  const { cast, boss, isClean } = carnival.wave;
  countWave(carnival);
  carnival.bonus = undefined;
  if (boss) {
    carnival.bonus = { id: 'boss', points: version.bossBonus * cast.wave };
    carnival.lives = Math.min(version.lives ?? LIVES, carnival.lives + 1);
    events.push({ type: 'bossBeaten', design: boss.design });
  } else if (isClean) carnival.bonus = { id: 'clean', points: version.cleanBonus * cast.wave };
  // The banner has room for one bonus, so this one includes the other.
  if (skipped.waves > 0) {
    skipped.waves--;
    carnival.bonus = { id: 'start', points: skipped.points + (carnival.bonus?.points ?? 0) };
  }
  for (const { x, y } of carnival.flying) events.push({ type: 'vanished', at: { x, y } });
  events.push({ type: 'waveCleared', isClean });

  carnival.score += carnival.bonus?.points ?? 0;
  carnival.saved = standingOf(carnival);
  carnival.flying = [];
  carnival.coming = [];
  carnival.gun = loadedGun();
  carnival.wave = planWave(cast.wave + 1, version, new Random(carnival.stream));
  carnival.breakTicks = BREAK_TICKS;
  carnival.ticksToLaunch = 0;
}

function launchVolley(carnival: Carnival, boss: Boss, events: CarnivalEvent[]): void {
  // The last volley's decoy leaves its porthole.
  for (const { x, y } of carnival.flying) events.push({ type: 'vanished', at: { x, y } });
  carnival.flying = [];
  launch(carnival, drawVolley(boss, carnival.wave.pace, new Random(carnival.stream)));
  carnival.ticksToLaunch = WHEN_CLEAR;
  events.push({ type: 'volley' });
}

/** Sends up whatever is due: a fever's ducks, a boss's weak points, a formation or the next wave. */
export function launchWhatIsDue(carnival: Carnival, events: CarnivalEvent[]): void {
  const { wave, combo, stream, version } = carnival;
  const { boss } = wave;
  if (isFever(combo)) {
    if (combo.feverTicks > FEVER_TAIL && combo.feverTicks % version.fever.gapTicks === 0)
      launch(carnival, drawFeverFlock(wave.cast, version.fever.flock, new Random(stream)));
    return;
  }
  if (boss && boss.clock < ARRIVAL_TICKS) return;
  if (!carnival.flying.some(isReward) && !carnival.coming.some(isReward))
    carnival.ticksToLaunch = Math.min(carnival.ticksToLaunch, LULL_TICKS);
  if (--carnival.ticksToLaunch > 0) return;

  const next = wave.programme.shift();
  if (next) events.push(launchFormation(carnival, next.pattern, next.isNew));
  else if (boss && boss.health > 0) launchVolley(carnival, boss, events);
  else endWave(carnival, events);
}
