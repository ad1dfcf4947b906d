import { phrase } from '../../../../audio/notation';
import { itemAt } from '../../../../core/lists';
import { spinning, still } from '../../../../graphics/sprites';
import heroSide1 from '../../../shared/cast/hero-side-1.svg';
import heroSide2 from '../../../shared/cast/hero-side-2.svg';
import pigCalm from '../../../shared/cast/pig-calm.svg';
import pigHappy from '../../../shared/cast/pig-happy.svg';
import pigHurt from '../../../shared/cast/pig-hurt.svg';
import smoke from '../../../shared/cast/smoke.svg';
import us from '../../../shared/cast/us.svg';
import { ease, hop, sway, type MicrogameView, type RoundFrame } from '../../view/microgameView';
import { DOT, drawDaze, drawTrail, STAR } from '../../view/hints';
import halfBoard from './art/half-board.svg';
import landing from './art/landing.svg';
import skateboard from './art/skateboard.svg';
import wheel from './art/wheel.svg';
import type { Catch } from './rules';

const PIG = { calm: still(pigCalm, 260), won: still(pigHappy, 260), lost: still(pigHurt, 260) };
const COIN = spinning(us, 92, '#e09a1a');
const THIEF = [still(heroSide1, 170), still(heroSide2, 170)];
const PROPS = {
  board: still(skateboard, 270),
  halfBoard: still(halfBoard, 150),
  wheel: still(wheel, 48),
  landing: still(landing, 220),
  dust: still(smoke, 70),
  dot: DOT,
  star: STAR,
};
const FLOOR_Y = 925;
/** When the board gives way, and when a missed coin lands on the pig. */
const SNAP_AT = 0.3;
const BONK_AT = 0.4;

function drawDust(x: number, speed: number, { painter, time }: RoundFrame): void {
  if (speed === 0 || painter.reducesMotion) return;
  for (let puff = 0; puff < 3; puff++) {
    const share = (time * 4 + puff / 3) % 1;
    const size = 0.4 + 0.7 * share;
    const behind = Math.sign(speed) * (110 + 120 * share);
    painter.pose(PROPS.dust, x - behind, FLOOR_Y - 30 * share, puff, size, size, 1 - share);
  }
}

/** The deck's halves kick up, the wheels roll off, and the jolt shakes coins from the slot. */
function drawWreck(x: number, { painter, since }: RoundFrame): void {
  const age = since - SNAP_AT;
  const kick = ease(age, 0.15);
  for (const side of [-1, 1]) {
    const bounce = 70 * Math.abs(Math.sin(age * 8)) * Math.max(0, 1 - age);
    painter.pose(
      PROPS.halfBoard,
      x + side * (65 + 105 * kick),
      FLOOR_Y - 15 - 25 * kick,
      -side * 0.6 * kick,
      -side,
    );
    painter.pose(PROPS.wheel, x + side * (70 + 480 * age), FLOOR_Y - bounce, side * 14 * age, 1.2);
  }
  for (let coin = -3; coin <= 3; coin++) {
    const rise = (1250 - 110 * Math.abs(coin)) * age - 1300 * age * age;
    painter.draw(
      COIN,
      Math.floor(16 + 3 * coin + 24 * age),
      x + 130 * coin * age,
      Math.min(FLOOR_Y - 30, 690 - rise),
    );
  }
}

/** The coin bounces off the pig's head, and into the arms of a mouse who does not stop. */
function drawTheft(fromX: number, fromY: number, x: number, frame: RoundFrame): void {
  const { painter, time, since } = frame;
  const spin = Math.floor(12 + time * 24);
  if (since < BONK_AT) {
    const share = since / BONK_AT;
    painter.draw(
      COIN,
      spin,
      fromX + (x - fromX) * share,
      fromY - share * (1400 * (1 - share) + 110),
    );
    return;
  }
  const side = x < 500 ? 1 : -1;
  const age = since - BONK_AT;
  const share = Math.min(1, age / 0.35);
  const thiefX = x + side * (140 + 380 * age);
  drawDaze(x, 735, ease(age, 0.15), frame);
  painter.pose(
    itemAt(THIEF, Math.floor(time * 12) % 2),
    thiefX,
    850,
    0.12 * side,
    side * ease(age, 0.12),
  );
  painter.draw(
    COIN,
    share < 1 ? spin : 12,
    x + (thiefX - x) * share,
    700 + 35 * share - 600 * share * (1 - share),
  );
}

export const view: MicrogameView<Catch> = {
  sprites: [...Object.values(PIG), ...Object.values(PROPS), ...THIEF, COIN],
  sounds: {
    clink: { notes: phrase('square', 0.05, 'G5 C6 - -') },
    won: { notes: phrase('square', 0.1, '. . . tap boom') },
    lost: { notes: phrase('sine', 0.1, '. . . . boom E6 G6') },
  },

  draw({ pig, coins, caught, caughtAt }, frame) {
    const { painter, time, fraction, outcome, since } = frame;
    const x = pig.x + pig.vx * fraction;
    const next = coins[0];
    if (next && !outcome) {
      painter.draw(PROPS.landing, 0, next.x, FLOOR_Y - 5);
      drawTrail({ x: next.x, y: Math.max(0, next.y) }, { x: next.x, y: FLOOR_Y }, 0, 50, frame);
      drawDust(x, pig.vx, frame);
    }

    const gulp = 1 - ease(time - caughtAt, 0.5);
    const swell = outcome === 'won' ? ease(since, SNAP_AT) : 0;
    const slump = outcome === 'won' ? ease(since - SNAP_AT, 0.1) : 0;
    const bonk = outcome === 'lost' ? ease(since - BONK_AT, 0.15) : 0;
    const girth = 1 + 0.05 * caught + 0.15 * gulp + 0.4 * swell;
    const wobble = 0.02 * sway(frame, 2) + 0.08 * slump * hop(frame);
    const tall = girth - 0.35 * bonk - wobble;
    const mood = bonk > 0 ? 'lost' : outcome === 'won' || gulp > 0.02 ? 'won' : 'calm';
    if (slump > 0) drawWreck(x, frame);
    else painter.draw(PROPS.board, 0, x, pig.y + 112);
    painter.pose(
      PIG[mood],
      x,
      pig.y + 85 - 100 * tall + 35 * slump,
      outcome ? 0 : -0.012 * pig.vx,
      (pig.vx > 0 ? -1 : 1) * (girth + 0.2 * bonk + wobble),
      tall,
    );

    for (const [index, coin] of coins.entries()) {
      const y = coin.y + coin.vy * fraction;
      if (index === 0 && outcome === 'lost') {
        drawTheft(coin.x, y, x, frame);
        continue;
      }
      painter.draw(COIN, Math.floor(12 + time * 24), coin.x, y);
      painter.pose(PROPS.star, coin.x + 34, y - 30, 0, 0.6 + 0.3 * sway(frame, 2, index / 3));
    }
  },
};
