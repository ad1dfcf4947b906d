import { EFFECTS, panOf, risingPitch } from '../../../audio/effects';
import { itemAt } from '../../../core/lists';
import { points, type Words } from '../../../core/message';
import type { Speaker } from '../../../core/sound';
import type { Moment, Painter, View } from '../../../core/view';
import { Particles, type Burst } from '../../../graphics/particles';
import { BIG_GAIN, GAIN, LOSS, Popups } from '../../../graphics/popups';
import type { Coin } from '../rules/level';
import type { Show, ShowEvent } from '../rules/show';
import { FIELD, KINDS } from '../rules/tuning';
import { PIGGY_SPRITES, PiggyBank } from './piggyBank';
import { SOUNDS, TUNE } from './sounds';
import { BULB, COINS, DOLLAR, GLINT, LOST_DOLLAR, STAGE } from './sprites';

const SHOWER: Burst = { count: 9, speed: 300, lift: 220, gravity: 1100, seconds: 0.65 };
const LOSS_SHOWER: Burst = { count: 14, speed: 260, lift: -60, gravity: 1500, seconds: 0.9 };
const FOUNTAIN: Burst = { count: 45, speed: 620, lift: 750, gravity: 1100, seconds: 1.9 };
const TWINKLE: Burst = { count: 1, speed: 0, seconds: 0.2 };
const BULB_SPACING = 50;
const BULB_INSET = 32;

/** Every third bulb of the frame painted on the stage is lit, and the light chases round. */
function drawMarquee(painter: Painter, seconds: number): void {
  const chase = painter.reducesMotion ? 0 : Math.floor(seconds * 5) % 3;
  const { width, height } = FIELD;
  for (let along = (chase + 0.5) * BULB_SPACING; along < height; along += 3 * BULB_SPACING) {
    painter.draw(BULB, 0, -BULB_INSET, height - along);
    painter.draw(BULB, 0, width + BULB_INSET, along);
    if (along > width) continue;
    painter.draw(BULB, 0, along, -BULB_INSET);
    painter.draw(BULB, 0, width - along, height + BULB_INSET);
  }
}

/** Each coin turns into view from edge-on, at a rate of its own. */
export function drawCoins(
  coins: readonly Coin[],
  role: Coin['role'],
  fraction: number,
  painter: Painter,
): void {
  for (let index = 0; index < coins.length; index++) {
    const coin = itemAt(coins, index);
    if (coin.role !== role) continue;
    const frame = Math.floor((coin.age + fraction) * (0.5 + (coin.id % 4) * 0.07));
    painter.draw(COINS[coin.kind], frame, coin.x, coin.y + coin.vy * fraction);
  }
}

export function createView(words: Words): View<Show, ShowEvent> {
  const showers = new Particles(DOLLAR, 200);
  const losses = new Particles(LOST_DOLLAR, 60);
  const glints = new Particles(GLINT, 10);
  const popups = new Popups();
  const piggyBank = new PiggyBank();

  function celebrate(): void {
    piggyBank.feel('happy', 3);
    for (const share of [0.2, 0.8]) {
      showers.burst({ x: FIELD.width * share, y: FIELD.height * 0.8 }, FOUNTAIN);
    }
  }

  function react(event: ShowEvent, speaker: Speaker, painter: Painter): void {
    switch (event.type) {
      case 'grabbed': {
        const { kind, at, streak } = event;
        const worth = KINDS[kind].dollars;
        const text =
          kind === 'clock' ? words('popup.moreCoins') : words('gain', { points: points(worth) });
        showers.burst(at, SHOWER);
        popups.add(text, kind === 'us' ? GAIN : BIG_GAIN, at);
        piggyBank.deposit(at, worth / 10, painter);
        speaker.play(SOUNDS[kind], risingPitch(streak - 1), panOf(at, FIELD));
        break;
      }
      case 'reset':
        losses.burst(event.at, LOSS_SHOWER);
        popups.add(
          event.lost > 0 ? words('loss', { points: points(event.lost) }) : words('popup.ouch'),
          LOSS,
          event.at,
        );
        piggyBank.spill(event.lost, painter);
        speaker.play(SOUNDS.canadian);
        break;
      case 'missed':
        glints.burst(event.at, TWINKLE);
        speaker.play(SOUNDS.whiff, 1, panOf(event.at, FIELD));
        break;
      case 'count':
      case 'go':
        speaker.play(EFFECTS[event.type]);
        break;
      case 'passed':
      case 'won':
        celebrate();
        speaker.play(event.type === 'won' ? EFFECTS.win : SOUNDS.passed);
        break;
      case 'lost':
        piggyBank.feel('hurt', Infinity);
        speaker.play(EFFECTS.lose);
        break;
      case 'released':
      case 'fell':
        break;
    }
  }

  function draw({ level }: Show, moment: Moment, painter: Painter): void {
    const { fraction, elapsed } = moment;
    if (!painter.isCalm) drawMarquee(painter, moment.seconds);
    if (moment.showsThings) {
      painter.clipToField();
      drawCoins(level.falling, 'hazard', fraction, painter);
      drawCoins(level.falling, 'reward', fraction, painter);
      painter.unclip();
    }
    glints.draw(painter, elapsed);
    showers.draw(painter, elapsed);
    losses.draw(painter, elapsed);
    popups.draw(painter, elapsed);
    piggyBank.draw(painter, elapsed);
  }

  return {
    sceneries: [STAGE],
    sprites: [...Object.values(COINS), ...PIGGY_SPRITES, BULB, DOLLAR, LOST_DOLLAR, GLINT],
    musicOf: () => ({ tune: TUNE }),
    react,
    draw,
  };
}
