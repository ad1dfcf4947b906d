import { phrase } from '../../../../audio/notation';
import { itemAt } from '../../../../core/lists';
import { clamp } from '../../../../core/math';
import { still } from '../../../../graphics/sprites';
import blast from '../../../shared/cast/blast.svg';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import us from '../../../shared/cast/us.svg';
import duckling from '../../art/fluffy-duckling.svg';
import rubber from '../../../shared/cast/rubber-1.svg';
import { beamUp, dropOn, rain, SAUCER, scatter } from '../../view/gags';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { KEEP_OFF } from '../../view/hints';
import burglar from './art/burglar.svg';
import cap from './art/cap.svg';
import crown from './art/crown.svg';
import hatch from './art/hatch.svg';
import mallet from './art/mallet.svg';
import safe from './art/safe.svg';
import sights from './art/sights.svg';
import { CHIEF_BOPS, type Hatch, type Raid } from './rules';

const PIG = { calm: still(pigCalm, 200), won: still(pigHappy, 200), lost: still(pigHurt, 200) };
const VISITORS = {
  burglar: still(burglar, 210),
  chief: still(burglar, 290),
  duckling: still(duckling, 165),
};
const HEIGHTS = { burglar: 210, chief: 290, duckling: 175 };
const PROPS = {
  hatch: still(hatch, 250),
  safe: still(safe, 290),
  cap: still(cap, 115),
  crown: still(crown, 140),
  mallet: still(mallet, 220),
  coin: still(us, 76),
  blast: still(blast, 260),
  sights: still(sights, 290),
  keepOff: KEEP_OFF,
  standIn: still(rubber, 190),
  saucer: SAUCER,
};
/** The alarm's glow deepens with each phase. */
const GLOWS = [undefined, '#ff20500f', '#ff205022', '#ff20503a'];
const [SAFE_Y, COINS_Y] = [520, 645];
/** From a hatch's target down to its hole. */
const HOLE = 80;

function drawVisitor(
  raid: Raid,
  { id, x, y, visitor, isUp, movedAt, wasBopped }: Hatch,
  frame: RoundFrame,
): void {
  const { painter, time, outcome } = frame;
  const age = time - movedAt;
  if (!visitor || (outcome === 'won' && visitor === 'chief' && age < 0.2 + frame.since)) return;
  const spring = 1 + 0.25 * Math.sin(clamp(age / 0.25, 0, 1) * Math.PI);
  const sinking = 1 - ease(age - (wasBopped ? 0.2 : 0), 0.15);
  const isHurtDuckling = wasBopped && visitor === 'duckling';
  const tall = isUp
    ? ease(age, 0.12) * spring
    : (wasBopped ? 0.5 : 1) * (isHurtDuckling ? 1 : sinking);
  if (tall <= 0) return;
  // A cat winds up before it steals.
  const greed =
    isUp && visitor !== 'duckling' && !outcome ? clamp(1 - (raid.dueAt - time) / 0.6, 0, 1) : 0;
  const across = x + 9 * greed * sway(frame, 7);
  const wide = wasBopped ? 1.25 : 1 + 0.1 * greed;
  const height = HEIGHTS[visitor] * tall;
  const top = y + HOLE + 22 - height;
  painter.pose(
    VISITORS[visitor],
    across,
    top + height / 2,
    0.04 * sway(frame, 1.5, id / 4),
    wide,
    tall,
  );
  if (visitor === 'chief')
    painter.pose(PROPS.crown, across, top + 20 * tall, 0.3 * raid.chiefBops, wide, tall);
  else if (visitor === 'burglar' || raid.hasCappedDucklings)
    painter.pose(PROPS.cap, across, top + 24 * tall, 0, wide * 0.9, tall * 0.9);
  // Ducklings in disguise are the last tier's test, so there only the first picture has signs.
  if (!isUp || outcome || (raid.hasCappedDucklings && movedAt >= 0)) return;
  if (visitor === 'duckling') drawKeepOff(x, y, tall, frame);
  else painter.pose(PROPS.sights, x, top + height / 2, 0, height / HEIGHTS.burglar);
}

function drawKeepOff(x: number, y: number, size: number, { painter }: RoundFrame): void {
  painter.pose(PROPS.keepOff, x + (x > 500 ? -72 : 72), y + 62, 0, 1.15 * size);
}

/** Across from the very first burglar, a duckling shows who is to be spared. It cannot be hit. */
function drawOnlooker({ hatches, hasCappedDucklings }: Raid, frame: RoundFrame): void {
  const { painter, time } = frame;
  const first = hatches.findIndex(({ visitor }) => visitor);
  if (first !== hatches.findLastIndex(({ visitor }) => visitor)) return;
  const { isUp, movedAt } = itemAt(hatches, first);
  const { x, y } = itemAt(hatches, (first + hatches.length / 2) % hatches.length);
  const tall = isUp ? 1 : 1 - ease(time - movedAt, 0.15);
  if (tall <= 0) return;
  const height = HEIGHTS.duckling * tall;
  const top = y + HOLE + 22 - height;
  painter.pose(VISITORS.duckling, x, top + height / 2, 0.06 * sway(frame, 1.5), 1, tall);
  if (hasCappedDucklings) painter.pose(PROPS.cap, x, top + 24 * tall, 0, 0.9, tall * 0.9);
  drawKeepOff(x, y, tall, frame);
}

function drawMallet({ hatches }: Raid, frame: RoundFrame): void {
  const { painter, time } = frame;
  for (const { x, y, isUp, movedAt, wasBopped } of hatches) {
    const age = time - movedAt;
    const side = x > 500 ? -1 : 1;
    // It hovers over the very first burglar, to show what is wanted.
    const isHint = isUp && movedAt < 0;
    if (isHint)
      painter.pose(PROPS.mallet, x + side * 170, y - 70, side * (0.6 + 0.2 * sway(frame, 2)), side);
    if (wasBopped && age < 0.25)
      painter.pose(
        PROPS.mallet,
        x + side * 60,
        y - 70 - 40 * ease(age - 0.1, 0.15),
        side * (2 * age - 0.2),
        side,
      );
  }
}

function drawVault({ coins, robbedAt }: Raid, frame: RoundFrame): void {
  const { painter, tier, time, outcome, since } = frame;
  const theft = ease(time - robbedAt, 0.6);
  painter.draw(PROPS.safe, 0, 500, SAFE_Y);
  for (let coin = 0; coin < coins; coin++)
    painter.draw(PROPS.coin, 0, 500 + (coin - 1) * 80, COINS_Y);
  if (theft < 1)
    painter.pose(
      PROPS.coin,
      500 + (coins - 1) * 80,
      COINS_Y - 320 * theft,
      6 * theft,
      1 + theft,
      1 + theft,
      2 - 2 * theft,
    );

  // Lost, a burglar comes down on a rope and reels the pig up. The second leaves a duck in its
  // place, and the third has friends in high places.
  const drop = outcome === 'lost' ? ease(since, 0.3) : 0;
  const hoist = outcome === 'lost' ? 420 * Math.max(0, since - 0.4) : 0;
  const y = SAFE_Y - hoist - (outcome === 'won' ? 30 * hop(frame) : 0);
  painter.pose(
    PIG[outcome ?? (theft < 1 ? 'lost' : 'calm')],
    500,
    y,
    (0.03 + 0.2 * drop) * sway(frame, 2),
  );
  if (outcome === 'lost' && tier === 2) dropOn(PROPS.standIn, 500, SAFE_Y + 20, 0.65, frame);
  if (outcome === 'lost' && tier === 3) beamUp(500, 130, 500, frame);
  else if (outcome === 'lost') {
    const catY = -100 + 460 * drop - hoist;
    painter.fill('#f3d9a4', 495, 0, 10, Math.max(0, catY));
    painter.draw(VISITORS.burglar, 0, 500, catY);
  }
  if (outcome === 'won')
    painter.pose(PROPS.crown, 485, y - 105 - 600 * (1 - ease(since - 0.2, 0.45)), -0.2, 0.85);
}

/** The last bop sends the chief spinning into the distance, and his loot flies everywhere. */
function drawFinish({ hatches }: Raid, { painter, time, since }: RoundFrame): void {
  const flight = ease(since, 1.3);
  for (const { x, y, visitor, movedAt } of hatches) {
    if (visitor !== 'chief' || time - movedAt >= 0.2 + since) continue;
    painter.pose(PROPS.blast, x, y, since, 1 + flight, 1 + flight, 2 - 4 * since);
    for (let coin = 0; coin < 12; coin++)
      painter.pose(
        PROPS.coin,
        x + Math.cos(coin * 2.4) * (200 + 25 * coin) * flight,
        y + Math.sin(coin * 2.4) * 330 * flight + 200 * since * since,
        coin + 5 * since,
      );
    painter.pose(
      VISITORS.chief,
      x + (1000 - 2 * x) * flight,
      y + (120 - y) * flight,
      painter.reducesMotion ? 0 : 12 * since,
      1.4 - 1.1 * flight,
    );
  }
}

export const view: MicrogameView<Raid> = {
  sprites: [PIG, VISITORS, PROPS].flatMap((set) => Object.values(set)),
  sounds: {
    pop: { notes: [{ wave: 'sine', hertz: 260, to: 760, length: 0.09 }] },
    bop: { notes: [...phrase('square', 0.04, 'G4 C4'), ...phrase('sine', 0.1, 'boom')] },
    peep: { notes: [{ wave: 'sine', hertz: 2600, to: 1500, length: 0.3 }] },
    steal: { notes: phrase('saw', 0.06, 'E5 C5 A4 F4', 0.7) },
    alarm: { notes: phrase('square', 0.12, 'A5 E5 A5 E5', 0.5) },
    won: {
      notes: [
        { wave: 'noise', hertz: 900, length: 0.4 },
        { wave: 'sine', hertz: 300, to: 2400, length: 0.8 },
      ],
    },
    lost: { notes: phrase('triangle', 0.07, 'C5 G4 C4 . . . C4 E4 G4 C5 E5') },
  },

  draw(raid, frame) {
    const { painter, outcome } = frame;
    const glow = GLOWS[raid.waves[0]?.phase ?? 0];
    if (glow && !painter.isCalm) painter.fill(glow, 0, 0, 1000, 1000);
    for (const { x, y } of raid.hatches) painter.draw(PROPS.hatch, 0, x, y + HOLE);
    drawVault(raid, frame);
    drawOnlooker(raid, frame);
    for (const one of raid.hatches) drawVisitor(raid, one, frame);
    // The chief's crowns count the bops that he can still take.
    if (!outcome && raid.waves.length <= CHIEF_BOPS)
      for (let left = 0; left < CHIEF_BOPS - raid.chiefBops; left++)
        painter.pose(PROPS.crown, 410 + 90 * left, 70, 0, 0.6);
    drawMallet(raid, frame);
    if (outcome !== 'won') return;
    drawFinish(raid, frame);
    if (frame.tier === 2) scatter(VISITORS.duckling, 500, SAFE_Y + 150, 0.25, frame);
    if (frame.tier === 3) rain(VISITORS.burglar, 0.2, frame);
  },
};
