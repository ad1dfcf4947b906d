import { EFFECTS, panOf, risingPitch } from '../../../audio/effects';
import { points, type Words } from '../../../core/message';
import type { Speaker } from '../../../core/sound';
import type { Moment, Painter, Scenery, View } from '../../../core/view';
import { Particles } from '../../../graphics/particles';
import { GAIN, Popups } from '../../../graphics/popups';
import { still } from '../../../graphics/sprites';
import explosive from '../../shared/cast/explosive.svg';
import pothole from '../art/pothole.svg';
import square from '../art/square.svg';
import {
  ticksPlayed,
  type CoinCollectorGame,
  type CollectorEvent,
} from '../rules/coinCollectorGame';
import { isUrgent, secondsLeft } from '../rules/timer';
import { COIN, FIELD } from '../rules/tuning';
import { CAT_SPRITES, drawBeat, drawCat, drawPounce } from './cats';
import { Hero, HERO_SPRITES } from './hero';
import { COIN_RIPPLE, GRAND_RIPPLE, Ripples, SHOCK_WAVE } from './ripples';
import { drawDisc } from './shapes';
import { SOUNDS, TUNE } from './sounds';
import {
  BANG,
  blastOf,
  CLOUD,
  drawCoin,
  FIREWORK,
  FUSE,
  FUSE_TIP,
  SCENERY_BOX,
  SMOKE,
  SPARK,
  SPINNING_COIN,
  TWINKLE,
} from './sprites';
import { drawStopwatch, STOPWATCH } from './stopwatch';
import { SHOW_SPRITES, VictoryShow } from './victoryShow';

type Ended = Extract<CollectorEvent, { type: 'ended' }>;

const SPRITES = {
  explosive: still(explosive, 88),
  pothole: still(pothole, 86),
  blast: blastOf(220),
};
const SCENERY: Scenery = { url: square, box: SCENERY_BOX };
/** This many last coins glow, so that none is overlooked. */
const LAST_COINS = 3;
/** The music quickens for the last ten seconds, and again for the last five. */
const HURRY = { seconds: 10, tempo: 1.12, urgentTempo: 1.26 };

function tempoOf({ timer, fate }: CoinCollectorGame): number {
  if (fate || secondsLeft(timer) > HURRY.seconds) return 1;
  return isUrgent(timer) ? HURRY.urgentTempo : HURRY.tempo;
}

export function createView(
  words: Words,
  isSplendid: (game: CoinCollectorGame) => boolean,
): View<CoinCollectorGame, CollectorEvent> {
  const sparks = new Particles(SPARK, 80);
  const clouds = new Particles(SMOKE, 12);
  const blasts = new Particles(SPRITES.blast, 1);
  const ripples = new Ripples();
  const popups = new Popups();
  const hero = new Hero();
  const show = new VictoryShow();
  let ended: Ended | null = null;
  let secondsSinceEnd = 0;

  function finish(event: Ended, speaker: Speaker): void {
    const { fate, at } = event;
    ended = event;
    secondsSinceEnd = 0;
    speaker.play(fate === 'won' ? EFFECTS.win : SOUNDS[fate]);
    if (fate === 'won') sparks.burst(at, FIREWORK);
    if (fate === 'won') for (const later of [0, 0.2]) ripples.add(at, GRAND_RIPPLE, later);
    if (fate === 'explosive') blasts.burst(at, BANG);
    if (fate === 'explosive') ripples.add(at, SHOCK_WAVE);
    if (fate === 'explosive' || fate === 'cat') clouds.burst(at, CLOUD);
  }

  function react(event: CollectorEvent, speaker: Speaker): void {
    if (event.type === 'go') speaker.play(EFFECTS.go);
    if (event.type === 'second' && event.isUrgent) speaker.play(EFFECTS.urgent);
    if (event.type === 'ended') finish(event, speaker);
    if (event.type === 'taken') {
      // Each coin is a bigger moment than the last, as the win comes nearer.
      const swell = 1 + event.share * event.share;
      sparks.burst(event.at, {
        ...TWINKLE,
        count: Math.round(TWINKLE.count * swell),
        speed: TWINKLE.speed * swell,
      });
      ripples.add(event.at, { ...COIN_RIPPLE, radius: COIN_RIPPLE.radius * swell });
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
    const isNearlyDone = game.coinCount - game.player.collected <= LAST_COINS;
    for (const thing of things) {
      if (thing.kind === 'cat') drawBeat(thing, painter);
    }
    for (const thing of things) {
      const { x, y, id } = thing;
      if (thing.kind === 'cat') {
        if (id !== culprit) drawCat(thing, moment.fraction, painter);
      } else if (thing.kind === 'coin') {
        if (isNearlyDone) drawDisc(thing, 46, '#ffe9a866', painter);
        drawCoin(thing, beat + id * 7, painter);
      } else if (thing.kind === 'pothole' || id === culprit) {
        painter.draw(SPRITES.pothole, 0, x, y);
      } else {
        painter.draw(SPRITES.explosive, 0, x, y);
        painter.draw(FUSE, beat + id, x + FUSE_TIP.x, y + FUSE_TIP.y);
      }
    }
  }

  function draw(game: CoinCollectorGame, moment: Moment, painter: Painter): void {
    const { player, fate } = game;
    const { elapsed } = moment;
    ripples.draw(painter, elapsed);
    if (moment.showsThings) drawThings(game, moment, painter);
    secondsSinceEnd += elapsed;
    if (fate === 'won' && isSplendid(game)) show.draw(player, elapsed, painter);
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
    sprites: [
      ...Object.values(SPRITES),
      SPINNING_COIN,
      FUSE,
      SPARK,
      SMOKE,
      ...SHOW_SPRITES,
      ...HERO_SPRITES,
      ...CAT_SPRITES,
      STOPWATCH,
    ],
    musicOf: (game) => ({ tune: TUNE, tempo: tempoOf(game) }),
    react,
    draw,
  };
}
