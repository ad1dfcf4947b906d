// Runs a wave with the perks that are held.
import type { Point } from '../../../../../core/geometry';
import type { Input } from '../../../../../core/input';
import { isFever, slipCombo, tickCombo } from '../../../../shared/rules/combo';
import type { WaveEvent } from '../coin';
import { stepWave } from '../wave';
import { stepChange } from './change';
import { stepHauls } from './gathering';
import { callPerks, isSpared, overhear, type PerkWorks } from './hooks';
import { judge } from './presses';
import { fadeTraces } from './traces';

function slip(works: PerkWorks, at: Point, events: WaveEvent[]): void {
  const { combo } = works;
  if (isFever(combo) || isSpared(works, 'slip', at)) return;
  const hasHadFever = combo.streak >= combo.feverStreak;
  slipCombo(combo, events);
  // The count starts again, or dropping a coin would be the quickest way to another fever.
  combo.feverFrom = hasHadFever ? combo.streak : Math.min(combo.feverFrom, combo.streak);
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
  fadeTraces(works.machine);
  overhear(works, (events) => {
    stepWave(wave, combo, events, (at) => slip(works, at, events));
    tickCombo(combo, events);
  });
}

/** After the last coin, all that is under way is paid, and the change in the air with no combo. */
export function stopMachine(works: PerkWorks): void {
  const { machine, wave } = works;
  callPerks(works, (perk, own) => perk.onClose?.(works, own));
  while (machine.hauls.length > 0) stepHauls(works);
  const pieces = machine.change.splice(0).map(({ x, y }) => ({ x, y }));
  wave.tally.score += Math.round(pieces.length * machine.changeDollars * machine.factor);
  works.events.push({ type: 'sweptUp', pieces });
}
