import { SECOND_ACTION, type Input } from '../../../../core/input';
import { remove } from '../../../../core/lists';
import { message } from '../../../../core/message';
import { placeAfter } from '../../../../core/scene';
import { slipCombo, tickCombo } from '../../../shared/rules/combo';
import { WARNING_TICKS } from '../tuning';
import { placeOnFlight } from './flight';
import { canReload, reload, tickGun } from './gun';
import { launchWhatIsDue } from './launching';
import { countLines, timeMeetings } from './lines';
import { shoot } from './shooting';
import type { Carnival, CarnivalEvent } from './state';
import { fly, ticksToEscape, type Target } from './targets';
import { LINE_NOTICE_TICKS } from './tuning';

function letEscape(carnival: Carnival, { x, y }: Target, events: CarnivalEvent[]): void {
  const costsLife = carnival.graceTicks === 0;
  carnival.wave.isClean = false;
  if (costsLife) {
    carnival.lives--;
    const { freeTicks, holdTicks } = carnival.version.respite;
    carnival.graceTicks = freeTicks;
    carnival.ticksToLaunch += holdTicks;
    slipCombo(carnival.combo, events);
  }
  const say = costsLife ? message('say.lives', { count: carnival.lives }) : undefined;
  events.push({ type: 'escaped', at: { x, y }, costsLife, say });
}

function moveTargets(carnival: Carnival, events: CarnivalEvent[]): void {
  const { flying, coming } = carnival;
  for (const target of flying.toReversed()) {
    fly(target);
    const ticksLeft = ticksToEscape(target);
    if (ticksLeft <= 0) remove(flying, target);
    if (target.isFree) continue;
    if (ticksLeft === WARNING_TICKS) events.push({ type: 'escaping', at: placeAfter(target, 0) });
    if (ticksLeft <= 0) letEscape(carnival, target, events);
  }
  for (const target of coming) {
    fly(target);
    if (target.clock >= target.entersAt) flying.push(target);
  }
  carnival.coming = coming.filter((target) => !flying.includes(target));

  const grown = countLines(flying);
  timeMeetings(flying, carnival.coming);
  const ahead = flying.find(({ meetsIn }) => meetsIn === LINE_NOTICE_TICKS);
  if (ahead) events.push({ type: 'lineAhead', at: placeOnFlight(ahead.part.flight, 0) });
  if (grown) events.push({ type: 'linedUp', at: placeAfter(grown, 0), count: grown.inLine });
}

const isDueForChoice = ({ clock, wasOffered }: Target): boolean => clock >= 0 && !wasOffered;

/** The last moment to load a gold cork for a line, if no other duck would take that cork first. */
function lineToReloadFor({ flying, coming, gun, version }: Carnival): Target | undefined {
  if (version.goldCorkTimes === 1 || !canReload(gun)) return undefined;
  const line = flying.find(({ meetsIn }) => meetsIn === version.reloadTicks.early + 1);
  const comesFirst = ({ role, clock, wasOffered }: Target): boolean =>
    role === 'reward' && !wasOffered && clock > (line?.clock ?? 0);
  return line && ![...flying, ...coming].some(comesFirst) ? line : undefined;
}

/** Untimed play stops for each target at its key moment, or as soon after as the gun is loaded. */
function offerTarget(carnival: Carnival): void {
  carnival.offered = carnival.gun.shots > 0 ? carnival.flying.find(isDueForChoice) : undefined;
  if (carnival.offered) carnival.offered.wasOffered = true;
  else carnival.offered = lineToReloadFor(carnival);
}

function waitForWave(carnival: Carnival, events: CarnivalEvent[]): void {
  if (--carnival.breakTicks > 0) return;
  const { design } = carnival.wave.boss ?? {};
  events.push({ type: 'waveBegan' });
  if (!design) return;
  const say = message('say.pattern', {
    name: message(`pattern.${design}`),
    tip: message(`tip.${design}`),
  });
  events.push({ type: 'bossArrived', design, say });
}

export function stepCarnival(carnival: Carnival, { presses, answer }: Input): CarnivalEvent[] {
  const events: CarnivalEvent[] = [];
  if (carnival.lives === 0) return events;
  carnival.tick++;
  if (carnival.breakTicks > 0) {
    waitForWave(carnival, events);
    return events;
  }

  const { gun, wave, offered } = carnival;
  for (const press of presses) shoot(carnival, press, events);
  if (answer === SECOND_ACTION && canReload(gun)) {
    reload(gun, carnival.version, events);
    if (offered) offered.wasOffered = false;
  }
  tickGun(gun, events);
  tickCombo(carnival.combo, events);
  if (carnival.graceTicks > 0) carnival.graceTicks--;
  if (wave.boss) wave.boss.clock++;
  moveTargets(carnival, events);
  if (carnival.lives === 0) events.push({ type: 'ended' });
  else launchWhatIsDue(carnival, events);
  offerTarget(carnival);
  return events;
}
