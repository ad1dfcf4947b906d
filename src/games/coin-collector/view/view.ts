import { EFFECTS, panOf, risingPitch } from '../../../audio/effects';
import { itemAt } from '../../../core/lists';
import { points, type Words } from '../../../core/message';
import type { Speaker } from '../../../core/sound';
import type { Moment, Painter, Scenery, View } from '../../../core/view';
import { Particles, type Burst } from '../../../graphics/particles';
import { GAIN, Popups } from '../../../graphics/popups';
import { fading, posed, SPIN_FRAMES, spinning, still } from '../../../graphics/sprites';
import blast from '../../shared/cast/blast.svg';
import coin from '../art/coin.svg';
import explosive from '../../shared/cast/explosive.svg';
import pothole from '../art/pothole.svg';
import smoke from '../../shared/cast/smoke.svg';
import spark from '../../shared/cast/spark.svg';
import square from '../art/square.svg';
import {
  ticksPlayed,
  type CoinCollectorGame,
  type CollectorEvent,
} from '../rules/coinCollectorGame';
import { COIN, FIELD } from '../rules/tuning';
import { CAT_SPRITES, drawBeat, drawCat, drawPounce } from './cats';
import { Hero, HERO_SPRITES } from './hero';
import { SOUNDS, TUNE } from './sounds';
import { drawStopwatch, STOPWATCH } from './stopwatch';

type Ended = Extract<CollectorEvent, { type: 'ended' }>;

const SPRITES = {
  coin: spinning(coin, 2 * COIN.radius + 6, '#e09a1a'),
  explosive: still(explosive, 88),
  pothole: still(pothole, 86),
  fuse: posed(spark, 34, 6, 1.2, (context, share) => {
    const size = 0.8 + 0.35 * Math.sin(share * 4 * Math.PI);
    context.rotate(share * Math.PI);
    context.scale(size, size);
  }),
  spark: fading(spark, 30, 2, 0.3),
  smoke: fading(smoke, 64, 1, 1.7),
  blast: fading(blast, 150, 0.3, 1.6),
};
const SCENERY: Scenery = { url: square, box: { x: -1100, y: -750, width: 3200, height: 2600 } };
const FUSE_TIP = { x: 25, y: -34 };
const TWINKLE: Burst = { count: 6, speed: 190, seconds: 0.4 };
const FIREWORK: Burst = { count: 36, speed: 520, lift: 160, gravity: 500, seconds: 1.3 };
const CLOUD: Burst = { count: 9, speed: 150, lift: 40, seconds: 0.9 };
const BANG: Burst = { count: 1, speed: 0, seconds: 0.55 };

/** A coin must be easy to find, so it rests face-on between twirls. */
function coinFrame(beat: number): number {
  return SPIN_FRAMES / 2 + Math.min(SPIN_FRAMES, (beat % 60) * 2);
}

export function createView(words: Words): View<CoinCollectorGame, CollectorEvent> {
  const sparks = new Particles(SPRITES.spark, 80);
  const clouds = new Particles(SPRITES.smoke, 12);
  const blasts = new Particles(SPRITES.blast, 1);
  const popups = new Popups();
  const hero = new Hero();
  let ended: Ended | null = null;
  let secondsSinceEnd = 0;

  function finish(event: Ended, speaker: Speaker): void {
    const { fate, at } = event;
    ended = event;
    secondsSinceEnd = 0;
    speaker.play(fate === 'won' ? EFFECTS.win : SOUNDS[fate]);
    if (fate === 'won') sparks.burst(at, FIREWORK);
    if (fate === 'explosive') blasts.burst(at, BANG);
    if (fate === 'explosive' || fate === 'cat') clouds.burst(at, CLOUD);
  }

  function react(event: CollectorEvent, speaker: Speaker): void {
    if (event.type === 'go') speaker.play(EFFECTS.go);
    if (event.type === 'second' && event.isUrgent) speaker.play(EFFECTS.urgent);
    if (event.type === 'ended') finish(event, speaker);
    if (event.type === 'collected') {
      sparks.burst(event.at, TWINKLE);
      popups.add(words('gain', { points: points(COIN.points) }), GAIN, {
        x: event.at.x,
        y: event.at.y - 50,
      });
      speaker.play(SOUNDS.coin, risingPitch(Math.floor(event.share * 7)), panOf(event.at, FIELD));
    }
  }

  function drawThings(game: CoinCollectorGame, moment: Moment, painter: Painter): void {
    const beat = painter.reducesMotion ? 0 : Math.floor(moment.seconds * 20);
    const culprit = game.fate ? ended?.culprit : undefined;
    const { things } = game;
    for (let index = 0; index < things.length; index++) {
      const thing = itemAt(things, index);
      if (thing.kind === 'cat') drawBeat(thing, painter);
    }
    for (let index = 0; index < things.length; index++) {
      const thing = itemAt(things, index);
      const { x, y, id } = thing;
      if (thing.kind === 'cat') {
        if (id !== culprit) drawCat(thing, moment.fraction, painter);
      } else if (thing.kind === 'coin') {
        painter.draw(
          SPRITES.coin,
          coinFrame(painter.reducesMotion ? SPIN_FRAMES : beat + id * 7),
          x,
          y,
        );
      } else if (thing.kind === 'pothole' || id === culprit) {
        painter.draw(SPRITES.pothole, 0, x, y);
      } else {
        painter.draw(SPRITES.explosive, 0, x, y);
        painter.draw(SPRITES.fuse, beat + id, x + FUSE_TIP.x, y + FUSE_TIP.y);
      }
    }
  }

  function draw(game: CoinCollectorGame, moment: Moment, painter: Painter): void {
    const { player, fate } = game;
    const { elapsed } = moment;
    if (moment.showsThings) drawThings(game, moment, painter);
    secondsSinceEnd += elapsed;
    if (fate) hero.meet(fate, ended?.at ?? player, player, secondsSinceEnd, painter);
    else hero.run(player, ticksPlayed(game), moment, painter);
    clouds.draw(painter, elapsed);
    const captor = fate === 'cat' && game.things.find(({ id }) => id === ended?.culprit);
    if (captor && captor.kind === 'cat') drawPounce(captor, player, secondsSinceEnd, painter);
    blasts.draw(painter, elapsed);
    sparks.draw(painter, elapsed);
    popups.draw(painter, elapsed);
    drawStopwatch(game.timer, painter);
  }

  return {
    sceneries: [SCENERY],
    sprites: [...Object.values(SPRITES), ...HERO_SPRITES, ...CAT_SPRITES, STOPWATCH],
    musicOf: () => ({ tune: TUNE }),
    react,
    draw,
  };
}
