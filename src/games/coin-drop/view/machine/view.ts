// Rules version 3: the change, the perks and all that they set off.
import type { Words } from '../../../../core/message';
import type { Speaker } from '../../../../core/sound';
import type { Moment, Painter, View } from '../../../../core/view';
import { facing, still } from '../../../../graphics/sprites';
import mouseStill from '../../../shared/cast/hero-down-0.svg';
import mouseStriding from '../../../shared/cast/hero-side-1.svg';
import mouseStepping from '../../../shared/cast/hero-side-2.svg';
import trampoline from '../../art/machine/trampoline.svg';
import { MOUSE } from '../../rules/jackpot/machine/perks/bank';
import { TRAMPOLINE_TOP } from '../../rules/jackpot/machine/perks/mint';
import {
  worksOf,
  type PerkEvent,
  type ShopEvent,
  type ShopGame,
} from '../../rules/jackpot/shop/state';
import { isWaveOpen } from '../../rules/jackpot/state';
import { FIELD, KINDS } from '../../rules/tuning';
import { createStage, type Layer } from '../jackpot/view';
import { weightOf, type Studio } from '../studio';
import { CHANGE, drawChange, drawProspects } from './change';
import { SOUNDS } from './sounds';
import { SWEEP_SPRITES, Sweeps } from './sweeps';
import { Tray, TRAY_SPRITES } from './tray';

const TRAMPOLINE = still(trampoline, FIELD.width);
const MICE = {
  still: still(mouseStill, 130),
  striding: facing(mouseStriding, 130),
  stepping: facing(mouseStepping, 130),
};
const OWN_EVENTS: readonly string[] = [
  'fired',
  'swept',
  'hauled',
  'sweptUp',
  'spared',
  'shopOpened',
  'picked',
  'bought',
] satisfies PerkEvent['type'][];
const CENTRE = { x: FIELD.width / 2, y: FIELD.height / 2 };
/** A win is weighed against the run's own scale: a goal over this is the least that counts. */
const WINS_TO_A_GOAL = 40;

function drawFloor({ perks, machine, wave }: ShopGame, painter: Painter): void {
  if (perks.some(({ id }) => id === 'trampoline'))
    painter.draw(TRAMPOLINE, 0, FIELD.width / 2, TRAMPOLINE_TOP + 10);
  if (!perks.some(({ id }) => id === 'mouse')) return;
  const { x, way } = machine.mouse;
  const running = wave.tick % 10 < 5 ? MICE.striding : MICE.stepping;
  painter.draw(way === 0 ? MICE.still : running, way < 0 ? 1 : 0, x, MOUSE.y - 10);
}

function createLayer(words: Words, studio: Studio): Layer<ShopGame, PerkEvent> {
  const tray = new Tray();
  const sweeps = new Sweeps();
  const sayTimes = (multiplier: number): string => words('combo.times', { multiplier });
  let leastWin: number = KINDS.us.dollars;

  function react(event: PerkEvent, speaker: Speaker, painter: Painter): void {
    switch (event.type) {
      case 'fired':
        tray.fire(event.perk, event.at);
        break;
      case 'swept':
        sweeps.show(event.sweep, event.pieces, speaker);
        break;
      case 'hauled':
        if (event.amount > 0)
          studio.win({ ...event, weight: weightOf(event.amount, leastWin) }, speaker);
        break;
      case 'sweptUp':
        sweeps.sweepUp(event.pieces, painter.mascot ?? CENTRE);
        break;
      case 'bought':
        tray.welcome(event.perk);
        speaker.play(SOUNDS.bought);
        break;
      case 'spared':
      case 'shopOpened':
      case 'picked':
        speaker.play(SOUNDS[event.type]);
        break;
    }
  }

  function drawBehind(game: ShopGame, moment: Moment, painter: Painter): void {
    leastWin = Math.max(2 * KINDS.us.dollars, game.wave.plan.goal / WINS_TO_A_GOAL);
    if (isWaveOpen(game)) drawFloor(game, painter);
    sweeps.drawStrikes(painter, moment.elapsed);
    if (moment.showsThings) {
      drawProspects(worksOf(game), moment.fraction, painter, sayTimes);
      drawChange(game.machine.change, moment.fraction, painter);
    }
    tray.drawMarks(game.perks, painter);
  }

  return {
    sprites: [CHANGE, TRAMPOLINE, ...Object.values(MICE), ...SWEEP_SPRITES, ...TRAY_SPRITES],
    owns: (event): event is PerkEvent => OWN_EVENTS.includes(event.type),
    react,
    drawBehind,
    drawOver({ perks }, { elapsed }, painter) {
      sweeps.drawFlights(painter, elapsed);
      tray.draw(perks, painter, elapsed);
    },
  };
}

export function createView(words: Words): View<ShopGame, ShopEvent> {
  return createStage(words, (studio) => createLayer(words, studio));
}
