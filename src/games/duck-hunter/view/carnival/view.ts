import { CROWD } from '../../../../audio/crowd';
import { EFFECTS, panOf, risingPitch } from '../../../../audio/effects';
import type { Point } from '../../../../core/geometry';
import { itemAt, repeated } from '../../../../core/lists';
import { clamp, sum } from '../../../../core/math';
import { points, type Words } from '../../../../core/message';
import type { Music, Speaker } from '../../../../core/sound';
import { TICKS_PER_SECOND } from '../../../../core/time';
import type { Lettering, Moment, Painter, Scenery, View } from '../../../../core/view';
import { Particles, type Burst } from '../../../../graphics/particles';
import { BIG_GAIN, GAIN, LOSS, Popups } from '../../../../graphics/popups';
import { isFever } from '../../../shared/rules/combo';
import { CONFETTI, fireConfetti } from '../../../shared/view/celebration';
import {
  COMBO_SPRITES,
  ComboMeter,
  isComboEvent,
  layersFor,
} from '../../../shared/view/comboMeter';
import nightFair from '../../art/carnival/night-fair.svg';
import type { Carnival, CarnivalEvent, Hit } from '../../rules/carnival/state';
import { BOSS_EVERY, REED_BEDS, WATERLINE } from '../../rules/carnival/tuning';
import type { Version } from '../../rules/carnival/versions';
import { FIELD } from '../../rules/tuning';
import { CorkGun, depthOfProps, GUN_SPRITES } from '../corkGun';
import { FIREWORK_STAR, Fireworks } from '../fireworks';
import { IMPACT_SPRITES, Impacts } from '../impacts';
import { SOUNDS } from '../sounds';
import { PROPS, spritesIn } from '../sprites';
import { SPLASH_SPRITES, Tumbles } from '../tumbles';
import { BossFigure } from './bossFigure';
import { drawCorksAround, drawRack, nextCork, reloadShare } from './corks';
import { FeverSky } from './feverSky';
import { Headline } from './headline';
import { Heckler } from './heckler';
import { drawMeetings } from './meetings';
import {
  FAIR_SOUNDS,
  FAIR_TUNE,
  FEVER_TUNE,
  LINE_SOUNDS,
  QUACKS,
  RELOADING,
  SHOT_SOUNDS,
} from './sounds';
import { FAIR_PROPS, HECKLER, LOOKS } from './sprites';
import { drawTargets } from './targets';

const NIGHT_FAIR: Scenery = {
  url: nightFair,
  box: { x: -1100, y: -750, width: 3200, height: 2600 },
};
const DEBRIS: Burst = { count: 8, speed: 340, lift: 160, gravity: 900, seconds: 0.7 };
const PUFF: Burst = { count: 3, speed: 70, seconds: 0.3 };
const GLITTER: Burst = { count: 1, speed: 60, gravity: 200, seconds: 0.5 };
const HERALD: Burst = { count: 16, speed: 300, seconds: 0.8 };
const CLEAN_SHOW = [130, 870].map((x) => ({ x, y: 170 }));
/** Outside the field, beside it and above it, where they hide nothing. */
const FEVER_SHOW = repeated(
  [
    { x: -260, y: 220 },
    { x: 250, y: -280 },
    { x: 1260, y: 300 },
    { x: 760, y: -330 },
  ],
  6,
).flat();
const SIGN = { y: 84, seconds: 3.5 };
const SIGN_NAME: Lettering = { size: 58, colour: '#5ff0e0' };
const SIGN_TIP: Lettering = { size: 42, colour: '#fff4d6' };
/** The combo's meter floats on the lake beside the gun, where nothing flies. */
const METER_PLACE: Point = { x: 790, y: 954 };
/** The worths, before the combo, of the lightest hit and the heaviest. */
const WORTHS = { least: 10, most: 2000 };
/** The weights from which a hit has each of these. */
const FROM = { bigPopup: 0.28, headline: 0.55, cheer: 0.85 };

function weightOf({ line, times }: Hit): number {
  const worth = sum(line.map(({ value }) => value)) * times;
  return clamp(Math.log(worth / WORTHS.least) / Math.log(WORTHS.most / WORTHS.least), 0, 1);
}

/** It lies in front of the targets, which come out of it and fall back in. */
function drawLake(seconds: number, painter: Painter): void {
  if (painter.isCalm) {
    painter.fill('#12306a', 0, 895, FIELD.width, 105);
    return;
  }
  const sway = painter.reducesMotion ? 0 : Math.sin(seconds) * 60;
  for (const [bed, x] of REED_BEDS.entries()) painter.draw(PROPS.reeds, bed, x, 890);
  painter.draw(PROPS.waveBack, 0, FIELD.width / 2 + sway, 925);
  painter.draw(PROPS.waveFront, 0, FIELD.width / 2 - sway, 975);
}

/** The tune quickens with the waves, for a boss, and on the last life. */
function musicOf({ combo, wave, lives }: Carnival): Music {
  if (isFever(combo)) return { tune: FEVER_TUNE };
  const danger =
    Math.min(4, Math.floor(wave.cast.wave / BOSS_EVERY)) +
    (wave.boss ? 2 : 0) +
    (lives === 1 ? 3 : 0);
  return { tune: FAIR_TUNE, layers: layersFor(combo), tempo: 1 + 0.03 * danger };
}

export function createView(version: Version, words: Words): View<Carnival, CarnivalEvent> {
  const debris = new Map(
    Object.values(LOOKS).map((look) => [look, new Particles(look.debris, 48)]),
  );
  const puffs = new Particles(PROPS.puff, 24);
  const glitter = new Particles(FAIR_PROPS.glitter, 60);
  const confetti = new Particles(CONFETTI, 40);
  const allParticles = [...debris.values(), puffs, glitter, confetti];
  // Points go behind the targets. An escape is told at the edge, where the lake would hide it.
  const scores = new Popups();
  const escapes = new Popups();
  const tumbles = new Tumbles();
  const fireworks = new Fireworks();
  const meter = new ComboMeter(words);
  const heckler = new Heckler();
  const impacts = new Impacts();
  const headline = new Headline();
  const gun = new CorkGun();
  const feverSky = new FeverSky();
  const bossFigure = new BossFigure(impacts);
  let linesInARow = 0;
  let sign = { name: '', tip: '', secondsLeft: 0 };

  function announce(id: string): void {
    sign = { name: `pattern.${id}`, tip: `tip.${id}`, secondsLeft: SIGN.seconds };
  }

  function showGain(hit: Hit, speaker: Speaker, painter: Painter): void {
    const { kind, at, line, isGold } = hit;
    const weight = weightOf(hit);
    const amount = words('gain', { points: points(hit.points) });
    const count = line.length;
    for (const [index, target] of line.entries()) {
      const look = LOOKS[target.kind];
      // Ducks that were in line fan out, so that each is seen to fall.
      const drift = 280 * (index - (count - 1) / 2);
      debris.get(look)?.burst(target, { ...DEBRIS, speed: DEBRIS.speed * (0.8 + weight) });
      if (look.tumble) tumbles.add(look.tumble, target, drift, speaker, painter);
    }
    impacts.add(at, weight);
    if (count > 1 || weight >= FROM.headline) {
      const why = {
        line: count > 1 ? words('popup.line', { count }) : undefined,
        gold: isGold ? words('popup.gold', { times: version.goldCorkTimes }) : undefined,
      };
      headline.show({ amount, weight, ...why }, at);
    } else
      scores.add(amount, weight >= FROM.bigPopup ? BIG_GAIN : GAIN, { x: at.x, y: at.y - 110 });

    if (count > 1) {
      const climb = itemAt(LINE_SOUNDS, Math.min(count - 2, LINE_SOUNDS.length - 1));
      speaker.play(climb, risingPitch(linesInARow++));
    } else linesInARow = 0;
    if (isGold) {
      gun.fire(at, 1.8, '#ffd919');
      speaker.play(FAIR_SOUNDS.goldLine);
    }
    if (weight >= FROM.cheer) speaker.play(CROWD.cheer);
    if (kind === 'weakPoint') bossFigure.flinch(line);
    speaker.play(QUACKS[kind], 1, panOf(at, FIELD));
  }

  function react(event: CarnivalEvent, speaker: Speaker, painter: Painter): void {
    if (isComboEvent(event)) {
      meter.react(event, speaker, painter);
      if (event.type === 'comboRose' || event.type === 'feverBegan') heckler.sulk(speaker);
      if (event.type === 'feverBegan') fireworks.launch(FEVER_SHOW);
      return;
    }
    const pan = 'at' in event ? panOf(event.at, FIELD) : 0;
    switch (event.type) {
      case 'fired':
        speaker.play(itemAt(SHOT_SOUNDS, event.shotsLeft), 1, pan);
        gun.fire(event.at);
        break;
      case 'taken':
        showGain(event, speaker, painter);
        break;
      case 'decoyHit':
        linesInARow = 0;
        debris.get(LOOKS.decoy)?.burst(event.at, DEBRIS);
        scores.add(words('popup.decoy', { cost: -event.points }), LOSS, {
          ...event.at,
          y: event.at.y - 110,
        });
        heckler.laugh(1.5, speaker);
        speaker.play(QUACKS.decoy, 1, pan);
        break;
      case 'emptyShot':
        linesInARow = 0;
        puffs.burst(event.at, PUFF);
        heckler.laugh(0.9, speaker);
        break;
      case 'vanished':
        puffs.burst(event.at, DEBRIS);
        break;
      case 'lineAhead':
        speaker.play(FAIR_SOUNDS.lineAhead, 1, pan);
        break;
      case 'linedUp':
        speaker.play(FAIR_SOUNDS.linedUp, risingPitch(event.count - 2), pan);
        break;
      case 'escaping':
        speaker.play(SOUNDS.warning, 1, pan);
        break;
      case 'escaped':
        if (event.at.y > WATERLINE) tumbles.splash(event.at);
        if (!event.costsLife) break;
        escapes.add(words('popup.life'), LOSS, event.at);
        speaker.play(SOUNDS.escaped, 1, pan);
        heckler.laugh(1.5, speaker);
        break;
      case 'launched':
        if (event.isNew) announce(event.pattern);
        if (event.pattern === 'golden') {
          glitter.burst(event.at, HERALD);
          speaker.play(FAIR_SOUNDS.golden, 1, pan);
        } else if (event.isNew) speaker.play(FAIR_SOUNDS.newPattern);
        break;
      case 'bossArrived':
        announce(event.design);
        speaker.play(FAIR_SOUNDS.bossArrived);
        break;
      case 'bossBeaten':
        bossFigure.sink(event.design);
        heckler.sulk(speaker);
        fireConfetti(confetti, FIELD);
        speaker.play(CROWD.ovation);
        speaker.play(FAIR_SOUNDS.bossBeaten);
        break;
      case 'waveCleared':
        if (event.isClean) fireworks.launch(CLEAN_SHOW);
        speaker.play(FAIR_SOUNDS.waveCleared);
        break;
      case 'waveBegan':
        break;
      case 'ended':
        heckler.laugh(6, speaker);
        speaker.play(EFFECTS.lose);
        break;
      case 'reloading':
        speaker.play(RELOADING, TICKS_PER_SECOND / event.ticks);
        break;
      case 'reloaded':
        speaker.play(version.goldCorkTimes > 1 ? FAIR_SOUNDS.goldLoaded : FAIR_SOUNDS.reloaded);
        break;
      case 'dryShot':
      case 'volley':
        speaker.play(FAIR_SOUNDS[event.type]);
        break;
    }
  }

  function draw(carnival: Carnival, moment: Moment, painter: Painter): void {
    const { flying, combo, lives, tick } = carnival;
    const { fraction, elapsed } = moment;
    const depth = depthOfProps(tick, fraction, painter);

    feverSky.draw(isFever(combo), moment, painter);
    painter.clipToField();
    heckler.draw(combo, depth, moment, painter);
    bossFigure.draw(carnival, moment, painter);
    tumbles.draw(painter, elapsed);
    impacts.draw(painter, elapsed);
    if (moment.showsThings) drawMeetings(carnival, fraction, words, painter);
    // A fever's title takes the sign's place.
    if ((sign.secondsLeft -= elapsed) > 0 && !isFever(combo)) {
      painter.write(words(sign.name), SIGN_NAME, FIELD.width / 2, SIGN.y);
      painter.write(words(sign.tip), SIGN_TIP, FIELD.width / 2, SIGN.y + 50);
    }
    meter.drawNews(combo, moment, painter);
    scores.draw(painter, elapsed);
    headline.draw(painter, elapsed);
    if (moment.showsThings) drawTargets(carnival, fraction, painter);
    drawLake(moment.seconds, painter);
    if (combo.streak > 0)
      painter.pose(FAIR_PROPS.rack, METER_PLACE.x + 6, METER_PLACE.y, 0, 0.72, 1);
    meter.drawGauge(combo, METER_PLACE, moment, painter);
    const golden = flying.find(({ kind }) => kind === 'golden');
    if (golden && lives > 0 && elapsed > 0 && tick % 2 === 0) glitter.burst(golden, GLITTER);
    for (const particles of allParticles) particles.draw(painter, elapsed);
    // In the water, the gun rises from behind the field's edge.
    if (painter.tray) painter.unclip();
    const dip = Math.min(1, 2 * Math.sin(Math.PI * reloadShare(carnival.gun)));
    drawRack(carnival, depth, painter);
    gun.draw({ loaded: nextCork(carnival), dip, depth }, moment, painter);
    if (!painter.tray) painter.unclip();
    if (moment.crosshair) drawCorksAround(moment.crosshair, carnival, painter);
    fireworks.draw(painter, elapsed);
    escapes.draw(painter, elapsed);
  }

  return {
    sceneries: [NIGHT_FAIR],
    sprites: [
      ...Object.values(LOOKS).flatMap(spritesIn),
      ...Object.values({ ...PROPS, ...FAIR_PROPS, ...HECKLER }),
      ...SPLASH_SPRITES,
      ...GUN_SPRITES,
      ...IMPACT_SPRITES,
      ...COMBO_SPRITES,
      FIREWORK_STAR,
    ],
    musicOf,
    react,
    draw,
  };
}
