import { phrase } from '../../../../audio/notation';
import { pointBetween, type Point } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import type { Sprite } from '../../../../core/view';
import { overshoot } from '../../../../graphics/easing';
import { still } from '../../../../graphics/sprites';
import boot from '../../../shared/cast/boot.svg';
import catPounce from '../../../shared/cast/cat-pounce.svg';
import catSit from '../../../shared/cast/cat-sit.svg';
import cheese from '../../../shared/cast/cheese.svg';
import heroCheer from '../../../shared/cast/hero-cheer.svg';
import heroDazed from '../../../shared/cast/hero-dazed.svg';
import heroDown from '../../../shared/cast/hero-down-0.svg';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import smoke from '../../../shared/cast/smoke.svg';
import coin from '../../../shared/cast/us.svg';
import topHat from '../../art/top-hat.svg';
import { BEAT_SECONDS } from '../../rules/tuning';
import { byTier } from '../../rules/parts';
import { DOT, drawTrail } from '../../view/hints';
import { ease, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { tossed } from '../../view/toss';
import pie from '../balance/art/pie.svg';
import fish from '../cross/art/fish.svg';
import frog from '../herd/art/frog.svg';
import bin from './art/bin.svg';
import goldfish from './art/goldfish.svg';
import machine from './art/machine.svg';
import needle from './art/needle.svg';
import roundCheese from './art/round-cheese.svg';
import { rules, TOSS_SECONDS, type Bin, type Canteen, type Food } from './rules';

const COIN = still(coin, 190);
const PLAIN = { coin: COIN, fish: still(fish, 230), cheese: still(cheese, 200) };
/** At the last tier, everything is round and gold. */
const ALIKE = { coin: COIN, fish: still(goldfish, 215), cheese: still(roundCheese, 205) };
const CAT = still(catSit, 250);
const DINERS = {
  coin: { calm: still(pigCalm, 250), won: still(pigHappy, 250), lost: still(pigHurt, 250) },
  fish: { calm: CAT, won: CAT, lost: still(catPounce, 250) },
  cheese: { calm: still(heroDown, 240), won: still(heroCheer, 240), lost: still(heroDazed, 240) },
};
const PROPS = {
  machine: still(machine, 820),
  needle: still(needle, 30),
  bin: still(bin, 270),
  smoke: still(smoke, 110),
  hat: still(topHat, 150),
  pie: still(pie, 170),
  boot: still(boot, 140),
  frog: still(frog, 150),
};
const MACHINE = { x: 500, y: 255 };
const GAUGE = { x: 188, y: 228 };
const SPOUT = { x: 500, y: 380 };
const DROP = { x: 500, y: 470 };
const [DINER_Y, BIN_Y] = [705, 850];

function foodsOf({ tier }: RoundFrame): Record<Food, Sprite> {
  return tier === 3 ? ALIKE : PLAIN;
}

/** Its needle climbs and it rattles as the time runs out. */
function drawMachine(state: Canteen, frame: RoundFrame): void {
  const { painter, time, outcome, since } = frame;
  const burnt = time / (rules.beats * BEAT_SECONDS);
  const pressure = outcome ? Number(outcome === 'lost') : burnt;
  const rattle = 9 * pressure ** 3 * sway(frame, 9);
  painter.draw(PROPS.machine, 0, MACHINE.x + rattle, MACHINE.y);
  painter.pose(PROPS.needle, GAUGE.x + rattle, GAUGE.y, 4 * pressure - 2);
  if (outcome === 'lost') {
    for (const x of [130, 870])
      painter.pose(PROPS.smoke, x, 150 - 90 * since, since, 1 + since, 1 + since, 3 - 2 * since);
    return;
  }
  const moved = ease(time - (state.sent.at(-1)?.sentAt ?? -1), 0.15);
  for (const [place, food] of state.queue.entries()) {
    const sprite = foodsOf(frame)[food];
    if (place > 0) painter.pose(sprite, 348 + 114 * (place - moved) + rattle, GAUGE.y, 0, 0.5);
    else {
      const { x, y } = pointBetween(SPOUT, DROP, moved);
      painter.pose(sprite, x, y, 0.1 * sway(frame, 1.5), 0.5 + 0.5 * moved);
    }
  }
}

/** Each helping fattens it. Full, it floats up, or is given a hat, or turns turtle. */
function drawDiner({ sent }: Canteen, { id, x, liking }: Bin, frame: RoundFrame): void {
  const { painter, tier, time, outcome, since } = frame;
  const eaten = sent.filter((one) => one.bin === id && one.food === liking);
  const gulp = 1 - overshoot((time - (eaten.at(-1)?.sentAt ?? -1) - TOSS_SECONDS) / 0.3);
  const full = outcome === 'won' ? overshoot((since - 0.2) / 0.35) : 0;
  const girth = 1 + 0.08 * (eaten.length - gulp) + 0.25 * full;
  const rise = full * byTier(tier, 170 + 20 * sway(frame, 1, id / 3), 50, 130);
  const duck = outcome === 'lost' ? 30 * ease(since - 0.3, 0.2) : 0;
  const y = DINER_Y - rise + duck + 4 * sway(frame, 1.5, id / 3);
  const flip = tier === 3 && outcome === 'won' ? Math.PI * ease(since - 0.4, 0.5) : 0;
  painter.pose(DINERS[liking][outcome ?? 'calm'], x, y, flip, girth, 1 + 0.25 * full);
  if (tier === 2 && full > 0) {
    const hat = tossed(SPOUT, { x, y: y - 165 }, 80, (since - 0.3) / 0.3);
    painter.pose(PROPS.hat, hat.x, hat.y, 0.2 * sway(frame, 2, id / 3), full);
  }
  painter.draw(PROPS.bin, 0, x, BIN_Y);
  painter.pose(foodsOf(frame)[liking], x, BIN_Y + 7, 0, 0.56);
}

/** Three land on each diner's head, and stay there. */
function drawPelting({ bins }: Canteen, { painter, tier, since }: RoundFrame): void {
  const missile = byTier(tier, PROPS.pie, PROPS.boot, PROPS.frog);
  for (const { id, x } of bins) {
    for (let shot = 0; shot < 3; shot++) {
      const share = Math.min(1, (since - 0.05 * id - 0.16 * shot) / 0.25);
      if (share < 0) continue;
      const head = { x: x + (shot % 2 === 0 ? -14 : 14), y: DINER_Y - 70 - 72 * shot };
      const place = tossed(SPOUT, head, 60, share);
      painter.pose(missile, place.x, place.y, 6 * share + 0.25 * shot);
    }
  }
}

export const view: MicrogameView<Canteen> = {
  sprites: [
    ...new Set(
      [PLAIN, ALIKE, PROPS, ...Object.values(DINERS)].flatMap((set) => Object.values(set)),
    ),
    DOT,
  ],
  sounds: {
    coin: { notes: phrase('square', 0.05, 'B5 E6 -') },
    fish: { notes: [{ wave: 'sine', hertz: 700, to: 180, length: 0.14 }] },
    cheese: { notes: phrase('triangle', 0.04, 'G6 tap G6 tap') },
    won: { notes: [{ wave: 'triangle', hertz: 200, to: 1100, at: 0.2, length: 0.4 }] },
    lost: { notes: phrase('saw', 0.08, 'A5 - . boom tap boom tap boom tap') },
  },

  draw(state, frame) {
    const { painter, time, outcome } = frame;
    const mouthOf = ({ x }: Point): Point => ({ x, y: DINER_Y });
    if (state.sent.length === 0 && !outcome)
      for (const one of state.bins) drawTrail(DROP, mouthOf(one), (500 - one.x) / 8, 100, frame);
    drawMachine(state, frame);
    for (const one of state.bins) drawDiner(state, one, frame);
    for (const { food, bin: id, sentAt } of state.sent) {
      const diner = itemAt(state.bins, id);
      const share = (time - sentAt) / TOSS_SECONDS;
      // A wrong helping is spat back into the spout.
      const isSpat = food !== diner.liking && share >= 1;
      if (share >= 1 && !isSpat) continue;
      const { x, y } = isSpat
        ? tossed(mouthOf(diner), SPOUT, 0, share - 1)
        : tossed(DROP, mouthOf(diner), 50, share);
      painter.pose(foodsOf(frame)[food], x, y, Math.min(2, share), isSpat ? 0.7 : 1 - 0.5 * share);
    }
    if (outcome === 'lost') drawPelting(state, frame);
  },
};
