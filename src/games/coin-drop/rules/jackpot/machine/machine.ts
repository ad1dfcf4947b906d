// Runs a wave with the perks that are held: it calls their hooks, and carries out their sweeps.
import { distance, isInside, type Point } from '../../../../../core/geometry';
import { placeOf, type Input, type Press } from '../../../../../core/input';
import { remove } from '../../../../../core/lists';
import { message } from '../../../../../core/message';
import { breakCombo, multiplierAfter, slipCombo, tickCombo } from '../../../../shared/rules/combo';
import { addCounts } from '../../../../shared/rules/counts';
import { FIELD } from '../../tuning';
import { dollarsOf, placeOfCoin, type Coin, type WaveEvent } from '../coin';
import { coinUnder, collect, grab, penalise } from '../grab';
import { stepWave } from '../wave';
import { changeWithin, stepChange } from './change';
import { isInArea, openHaul, orderSweep } from './hauls';
import { PERKS, type HeldPerk } from './perks/index';
import type { Mishap, Perk } from './perks/perk';
import type { Haul, Sweep, Works } from './state';

export interface PerkWorks extends Works {
  perks: readonly HeldPerk[];
}

/** A press this near to a piece of change picks it up. */
const PICK_UP_REACH = 32;

/** Calls one hook of each perk, and tells of those that fire. Returns whether any did. */
function callPerks(
  works: PerkWorks,
  call: (perk: Perk, own: HeldPerk) => Point | undefined,
): boolean {
  let hasFired = false;
  for (const own of works.perks) {
    const at = call(PERKS[own.id], own);
    if (!at) continue;
    hasFired = true;
    works.events.push({ type: 'fired', perk: own.id, at });
  }
  return hasFired;
}

/** Runs a part of the wave's own rules, and lets the perks hear what came of it. */
function overhear(works: PerkWorks, act: (events: WaveEvent[]) => void): void {
  const events: WaveEvent[] = [];
  act(events);
  works.events.push(...events);
  for (const event of events) callPerks(works, (perk, own) => perk.onEvent?.(works, own, event));
}

function isSpared(works: PerkWorks, mishap: Mishap, at: Point): boolean {
  const hasFired = callPerks(works, (perk, own) => perk.onMishap?.(works, own, mishap, at));
  const say = mishap === 'leaf' ? message('say.forgiven') : undefined;
  if (hasFired) works.events.push({ type: 'spared', say });
  return hasFired;
}

/** What grabbing a coin now would bring in at face value, and what the perks multiply that by. */
export function prospectOf(works: PerkWorks, coin: Coin): { dollars: number; factor: number } {
  const { reach, changeDollars } = works.machine;
  const pieces = changeWithin(works.machine, { at: coin, reach }).length;
  const factor = works.perks.reduce(
    (product, own) => product * (PERKS[own.id].factor?.(works, own, coin) ?? 1),
    1,
  );
  return { dollars: coin.value + pieces * changeDollars, factor };
}

/** The same as money. Chain reactions can add to it. */
export function worthOf(works: PerkWorks, coin: Coin): number {
  const { dollars, factor } = prospectOf(works, coin);
  const multiplier = multiplierAfter(works.combo, 1) * works.machine.factor;
  return Math.round(dollars * factor * multiplier);
}

function addCoin(works: PerkWorks, haul: Haul, coin: Coin, at: Point, sweep?: Sweep): void {
  haul.count++;
  haul.dollars += dollarsOf(coin) * (sweep?.times ?? 1);
  callPerks(works, (perk, own) => perk.onTake?.(works, own, haul, { kind: coin.kind, at, sweep }));
}

function takeByHand(works: PerkWorks, coin: Coin, at: Point): void {
  const { wave, combo, machine } = works;
  // The factors are those of the picture that was pressed, before a fever changes it.
  let factor = 1;
  callPerks(works, (perk, own) => {
    const times = perk.factor?.(works, own, at) ?? 1;
    factor *= times;
    return times > 1 ? at : undefined;
  });
  overhear(works, (events) => collect(wave, combo, coin, at, events));
  const haul = openHaul(works, at);
  haul.factor *= factor;
  orderSweep(machine, haul, { at, reach: machine.reach });
  addCoin(works, haul, coin, at);
  callPerks(works, (perk, own) => perk.onGrab?.(works, own, haul));
}

/** It is no grab and no miss, and sets nothing off, so that quick clicking gains next to nothing. */
function pickUpChange(works: PerkWorks, press: Press): boolean {
  const { wave, machine } = works;
  const at = placeOf(press, FIELD);
  const piece = machine.change.find((one) => distance(one, at) <= PICK_UP_REACH);
  if (!piece || coinUnder(wave, press)) return false;
  remove(machine.change, piece);
  addCounts(wave.tally.taken, { change: 1 });
  Object.assign(openHaul(works, at), { count: 1, dollars: machine.changeDollars, factor: 1 });
  return true;
}

function judge(works: PerkWorks, press: Press): void {
  if (pickUpChange(works, press)) return;
  const { wave, combo } = works;
  const { coin, at } = grab(wave, press);
  if (coin?.role === 'reward') {
    takeByHand(works, coin, at);
    return;
  }
  const isLeaf = coin?.kind === 'canadian';
  const spared = isSpared(works, isLeaf ? 'leaf' : 'miss', at);
  overhear(works, (events) => {
    if (!(spared && isLeaf)) penalise(wave, coin, at, events);
    if (!spared) breakCombo(combo, events);
  });
}

function carryOut(works: PerkWorks, sweep: Sweep, haul: Haul): void {
  const { wave, combo, machine } = works;
  const pieces = changeWithin(machine, sweep).slice(0, sweep.most);
  const places = pieces.map(({ x, y }) => ({ x, y }));
  if (pieces.length > 0 || sweep.takesCoins)
    works.events.push({ type: 'swept', sweep, pieces: places });
  for (const piece of pieces) remove(machine.change, piece);
  if (pieces.length > 0) addCounts(wave.tally.taken, { change: pieces.length });
  haul.count += pieces.length;
  haul.dollars += pieces.length * machine.changeDollars * sweep.times;
  for (const at of places)
    callPerks(works, (perk, own) => perk.onTake?.(works, own, haul, { kind: 'change', at, sweep }));

  if (!sweep.takesCoins) return;
  const isThere = (coin: Coin): boolean =>
    coin.role === 'reward' && coin.shown === 1 && isInside(coin, FIELD) && isInArea(sweep, coin);
  for (const coin of wave.falling.filter(isThere)) {
    const at = placeOfCoin(coin);
    remove(wave.falling, coin);
    overhear(works, (events) => collect(wave, combo, coin, at, events));
    addCoin(works, haul, coin, at, sweep);
  }
}

function payOut(works: PerkWorks, haul: Haul): void {
  callPerks(works, (perk, own) => perk.onHaul?.(works, own, haul));
  const { at, factor } = haul;
  const amount = Math.round(haul.dollars * factor);
  works.wave.tally.score += amount;
  works.events.push({ type: 'hauled', at, amount });
}

/** Carries out the sweeps that are due, and pays the hauls that have nothing more to come. */
function stepHauls(works: PerkWorks): void {
  const { machine } = works;
  const due = machine.sweeps.filter((sweep) => sweep.ticksToWait-- <= 0);
  for (const sweep of due) {
    remove(machine.sweeps, sweep);
    const haul = machine.hauls.find(({ id }) => id === sweep.haulId);
    if (haul) carryOut(works, sweep, haul);
  }
  const isAwaited = ({ id }: Haul): boolean => machine.sweeps.some(({ haulId }) => haulId === id);
  const complete = machine.hauls.filter((haul) => haul.ticksOpen-- <= 0 && !isAwaited(haul));
  for (const haul of complete) {
    remove(machine.hauls, haul);
    payOut(works, haul);
  }
}

export function startMachine(works: PerkWorks): void {
  callPerks(works, (perk, own) => perk.onOpen?.(works, own));
}

/** One tick of play. */
export function runMachine(works: PerkWorks, { presses }: Input): void {
  const { wave, combo } = works;
  for (const press of presses) judge(works, press);
  callPerks(works, (perk, own) => perk.onTick?.(works, own));
  stepHauls(works);
  stepChange(works);
  overhear(works, (events) => {
    stepWave(wave, combo, events, (at) => {
      if (!isSpared(works, 'slip', at)) slipCombo(combo, events);
    });
    tickCombo(combo, events);
  });
}

/** After the last coin, all that is under way is paid, and the change in the air at face value. */
export function stopMachine(works: PerkWorks): void {
  const { machine, wave } = works;
  callPerks(works, (perk, own) => perk.onClose?.(works, own));
  while (machine.hauls.length > 0) stepHauls(works);
  const pieces = machine.change.splice(0).map(({ x, y }) => ({ x, y }));
  wave.tally.score += pieces.length * machine.changeDollars;
  works.events.push({ type: 'sweptUp', pieces });
}
