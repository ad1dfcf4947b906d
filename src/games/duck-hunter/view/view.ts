import { cascadingPitch, EFFECTS, panOf } from '../../../audio/effects';
import type { Point } from '../../../core/geometry';
import { itemAt, repeated } from '../../../core/lists';
import { points, type Words } from '../../../core/message';
import type { Speaker } from '../../../core/sound';
import type { Lettering, Moment, Painter, Scenery, View } from '../../../core/view';
import { Particles, type Burst } from '../../../graphics/particles';
import { BIG_GAIN, GAIN, LOSS, Popups, SMALL_LOSS } from '../../../graphics/popups';
import booth from '../art/booth.svg';
import { ticksToEscape, type Target } from '../rules/flock';
import { secondsLeft, type Round, type RoundEvent } from '../rules/round';
import { FIELD, KINDS, URGENT_SECONDS, WARNING_TICKS, type Kind } from '../rules/tuning';
import { CORK, CorkGun, depthOfProps, GUN_SPRITES } from './corkGun';
import { FIREWORK_STAR, Fireworks } from './fireworks';
import { IMPACT_SPRITES, Impacts } from './impacts';
import { QUACKS, SOUNDS, TUNE } from './sounds';
import { LOOKS, PROPS, spritesIn } from './sprites';
import { SPLASH_SPRITES, Tumbles } from './tumbles';

const BOOTH: Scenery = { url: booth, box: { x: -1100, y: -750, width: 3200, height: 2600 } };
const DEBRIS: Burst = { count: 11, speed: 340, lift: 160, gravity: 900, seconds: 0.8 };
const PUFF: Burst = { count: 3, speed: 70, seconds: 0.3 };
const PRICE: Lettering = { size: 32, colour: '#fff4d6' };
const SMALL_GAIN: Lettering = { ...GAIN, size: 42 };
const TOP_GAIN: Lettering = { ...BIG_GAIN, size: 92 };
/** The weight of the best hit there is. A single duck gets no confetti. */
const HEAVIEST = 0.62;
const GAUGE = { width: 56, height: 8 };
/** The result covers the field, so these go off around it: beside, above and below. */
const AROUND_FIELD: readonly Point[] = [
  { x: -220, y: 200 },
  { x: 1220, y: 720 },
  { x: 300, y: -330 },
  { x: -260, y: 760 },
  { x: 1250, y: 230 },
  { x: 700, y: 1450 },
];
const PERFECT_SHOW = repeated(AROUND_FIELD, 6).flat();

/** By what was won: a rubber duck, a tin one, an origami one, and one of those taken early. */
function letteringOf(won: number): Lettering {
  if (won <= KINDS.medium.points) return won <= KINDS.large.points ? SMALL_GAIN : GAIN;
  return won < 0.8 * KINDS.small.points ? BIG_GAIN : TOP_GAIN;
}

/** A little quicker with each miss, and again for the last seconds. */
function tempoOf(round: Round): number {
  return 1 + 0.04 * round.misses + (secondsLeft(round) <= URGENT_SECONDS ? 0.1 : 0);
}

/** The target, with what it is worth now and a gauge that drains. */
function drawTarget(target: Target, fraction: number, painter: Painter): void {
  const { flap, ticksPerPose } = LOOKS[target.kind];
  const { y, vx, radius, value } = target;
  const x = target.x + vx * fraction;
  painter.draw(
    itemAt(flap, Math.floor(target.age / ticksPerPose) % flap.length),
    vx < 0 ? 1 : 0,
    x,
    y,
  );
  if (target.role === 'hazard') return;

  const left = x - GAUGE.width / 2;
  const top = y + radius + 40;
  painter.write(value, PRICE, x, top - 18);
  painter.fill('#2a0f3d', left - 3, top - 3, GAUGE.width + 6, GAUGE.height + 6);
  painter.fill(
    '#ffc933',
    left,
    top,
    (GAUGE.width * value) / KINDS[target.kind].points,
    GAUGE.height,
  );
  if (ticksToEscape(target) <= WARNING_TICKS) {
    painter.draw(PROPS.warning, 0, vx > 0 ? FIELD.width - 36 : 36, y - radius - 22);
  }
}

function drawTargets(
  targets: readonly Target[],
  role: Target['role'],
  fraction: number,
  painter: Painter,
): void {
  for (const target of targets) {
    if (target.role === role) drawTarget(target, fraction, painter);
  }
}

function drawWater(ticks: number, painter: Painter): void {
  const sway = painter.reducesMotion ? 0 : Math.sin(ticks / 50) * 60;
  painter.draw(PROPS.waveBack, 0, FIELD.width / 2 + sway, 900);
  painter.draw(PROPS.reeds, 0, 55, 905);
  painter.draw(PROPS.reeds, 1, FIELD.width - 55, 905);
  painter.draw(PROPS.waveFront, 0, FIELD.width / 2 - sway, 950);
}

export function createView(words: Words): View<Round, RoundEvent> {
  const pool = (kind: Kind): Particles => new Particles(LOOKS[kind].debris, 44);
  const debris = {
    large: pool('large'),
    medium: pool('medium'),
    small: pool('small'),
    decoy: pool('decoy'),
  };
  const puffs = new Particles(PROPS.puff, 24);
  const allParticles = [...Object.values(debris), puffs];
  const popups = new Popups();
  const tumbles = new Tumbles();
  const fireworks = new Fireworks();
  const impacts = new Impacts();
  const gun = new CorkGun();
  let hitsInARow = 0;

  function react(event: RoundEvent, speaker: Speaker, painter: Painter): void {
    const pan = 'at' in event ? panOf(event.at, FIELD) : 0;
    switch (event.type) {
      case 'taken':
      case 'decoyHit': {
        const { kind, at, points: won } = event;
        const weight = HEAVIEST * Math.max(0, (won - 5) / (KINDS.small.points - 5));
        debris[kind].burst(at, { ...DEBRIS, speed: DEBRIS.speed * (0.8 + weight) });
        gun.fire(at, 0.8 + weight);
        const { tumble } = LOOKS[kind];
        if (tumble) tumbles.add(tumble, at, 0, speaker, painter);
        // Above the crosshair, which is still on the spot.
        const above = { x: at.x, y: at.y - 65 - 80 * weight };
        if (kind === 'decoy') {
          hitsInARow = 0;
          popups.add(words('popup.decoy', { cost: -won }), LOSS, above);
        } else {
          impacts.add(at, weight);
          popups.add(words('gain', { points: points(won) }), letteringOf(won), above);
          speaker.play(SOUNDS.chime, cascadingPitch(hitsInARow++), pan);
        }
        speaker.play(SOUNDS.cork, 1, pan);
        speaker.play(QUACKS[kind], 1, pan);
        break;
      }
      case 'emptyShot':
        hitsInARow = 0;
        gun.fire(event.at, 0.8);
        puffs.burst(event.at, PUFF);
        if (event.cost > 0)
          popups.add(words('loss', { points: points(event.cost) }), SMALL_LOSS, {
            x: event.at.x,
            y: event.at.y - 50,
          });
        speaker.play(SOUNDS.cork, 1, pan);
        break;
      case 'escaping':
        speaker.play(SOUNDS.warning, 1, pan);
        break;
      case 'escaped':
        hitsInARow = 0;
        popups.add(words('popup.miss', { cost: event.cost }), LOSS, event.at);
        speaker.play(SOUNDS.escaped, 1, pan);
        break;
      case 'second':
        if (event.isUrgent) speaker.play(EFFECTS.urgent);
        break;
      case 'ended':
        if (event.isPerfect) fireworks.launch(PERFECT_SHOW);
        speaker.play(event.isPerfect ? SOUNDS.perfect : event.lasted ? EFFECTS.win : EFFECTS.lose);
        break;
    }
  }

  function draw({ flying, tick }: Round, moment: Moment, painter: Painter): void {
    const { fraction, elapsed } = moment;
    painter.clipToField();
    tumbles.draw(painter, elapsed);
    impacts.draw(painter, elapsed);
    if (!painter.isCalm) drawWater(tick + fraction, painter);
    if (moment.showsThings) {
      drawTargets(flying, 'hazard', fraction, painter);
      drawTargets(flying, 'reward', fraction, painter);
    }
    for (const particles of allParticles) particles.draw(painter, elapsed);
    // In the water, the gun rises from behind the field's edge.
    if (painter.tray) painter.unclip();
    gun.draw({ loaded: CORK, depth: depthOfProps(tick, fraction, painter) }, moment, painter);
    if (!painter.tray) painter.unclip();
    fireworks.draw(painter, elapsed);
    popups.draw(painter, elapsed);
  }

  return {
    sceneries: [BOOTH],
    sprites: [
      ...Object.values(LOOKS).flatMap(spritesIn),
      ...Object.values(PROPS),
      ...SPLASH_SPRITES,
      ...GUN_SPRITES,
      ...IMPACT_SPRITES,
      FIREWORK_STAR,
    ],
    musicOf: (round) => ({ tune: TUNE, tempo: tempoOf(round) }),
    react,
    draw,
  };
}
