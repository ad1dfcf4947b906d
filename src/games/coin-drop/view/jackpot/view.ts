import { EFFECTS, panOf, risingPitch } from '../../../../audio/effects';
import type { Point } from '../../../../core/geometry';
import type { Words } from '../../../../core/message';
import type { Speaker } from '../../../../core/sound';
import type { Moment, Painter, Sprite, View } from '../../../../core/view';
import { Particles, type Burst } from '../../../../graphics/particles';
import { BIG_GAIN, LOSS } from '../../../../graphics/popups';
import { isFever } from '../../../shared/rules/combo';
import {
  COMBO_SPRITES,
  ComboMeter,
  isComboEvent,
  layersFor,
} from '../../../shared/view/comboMeter';
import { isWaveOpen, type Jackpot, type JackpotEvent } from '../../rules/jackpot/state';
import { hasMetGoal, progressOf } from '../../rules/jackpot/wave';
import { FIELD } from '../../rules/tuning';
import { setOf, SETS } from '../sets';
import { SOUNDS as CLASSIC_SOUNDS } from '../sounds';
import { COINS } from '../sprites';
import { Studio, STUDIO_SPRITES, type Win } from '../studio';
import { drawCoins } from './coins';
import { Props } from './props';
import { GRABS, SOUNDS, TUNE } from './sounds';
import { PLAQUES, PROPS } from './sprites';

/** The show moves to its next set after this many waves. */
const WAVES_A_SET = 2;
const SPARKS: Burst = { count: 4, speed: 240, seconds: 0.25 };
const PUFF: Burst = { count: 3, speed: 90, lift: 120, seconds: 0.45 };
const WRECKAGE: Burst = { count: 7, speed: 320, lift: 150, gravity: 1700, seconds: 0.8 };
const NOTICE: Point = { x: FIELD.width / 2, y: 300 };
/** The meter stands under the last coin that was grabbed, clear of its popup. */
const METER_DROP = 70;

/** Quicker with each wave, and quicker again as the coins run out on a goal that is not met. */
function tempoOf(jackpot: Jackpot): number {
  const { wave } = jackpot;
  const isShort = isWaveOpen(jackpot) && !hasMetGoal(wave);
  const danger = isShort ? Math.max(0, Math.floor(progressOf(wave) * 4) - 1) : 0;
  return 1 + 0.01 * Math.min(12, wave.number - 1) + 0.05 * danger;
}

/** What a rules version adds to the stage. */
export interface Layer<Game extends Jackpot, Event> {
  sprites: readonly Sprite[];
  /** The events that only this version has. */
  owns(event: Event | JackpotEvent): event is Event;
  react(event: Event, speaker: Speaker, painter: Painter): void;
  /** Where a coin is paid for as it is taken. */
  pay?(win: Omit<Win, 'weight'>, speaker: Speaker): void;
  /** On the field, behind the coins. */
  drawBehind(game: Game, moment: Moment, painter: Painter): void;
  drawOver?(game: Game, moment: Moment, painter: Painter): void;
}

export function createStage<Game extends Jackpot, Event>(
  words: Words,
  createLayer: (studio: Studio) => Layer<Game, Event>,
): View<Game, Event | JackpotEvent> {
  const studio = new Studio(words);
  const layer = createLayer(studio);
  const meter = new ComboMeter(words);
  const props = new Props();
  const sparks = new Particles(PROPS.spark, 40);
  const smoke = new Particles(PROPS.smoke, 24);
  const wreckage = new Particles(PROPS.brokenLink, 16);
  let meterPlace = { x: FIELD.width / 2, y: FIELD.height / 2 };

  function react(event: JackpotEvent, speaker: Speaker, painter: Painter): void {
    if (isComboEvent(event)) {
      meter.react(event, speaker, painter);
      return;
    }
    switch (event.type) {
      case 'taken': {
        const { kind, at, streak } = event;
        meterPlace = { x: at.x, y: at.y + METER_DROP };
        speaker.play(GRABS[kind], risingPitch(streak - 1), panOf(at, FIELD));
        if (kind === 'bag') smoke.burst(at, PUFF);
        else layer.pay?.(event, speaker);
        break;
      }
      case 'reset':
        studio.lose(event.at, event.lost, speaker, painter);
        break;
      case 'missed':
        studio.miss(event.at, speaker);
        break;
      case 'chainBroke':
        wreckage.burst(event.at, WRECKAGE);
        studio.popups.add(words('popup.chainBroke'), LOSS, event.at);
        speaker.play(SOUNDS.chainBroke);
        break;
      case 'thrown':
        props.fire(event.at);
        smoke.burst({ x: event.at.x, y: event.at.y - 130 }, PUFF);
        speaker.play(SOUNDS.thrown, 1, panOf(event.at, FIELD));
        break;
      case 'bounced':
      case 'flipped':
        sparks.burst(event.at, SPARKS);
        speaker.play(SOUNDS[event.type], 1.3 - event.at.y / 1500, panOf(event.at, FIELD));
        break;
      case 'gilded':
        sparks.burst(event.at, SPARKS);
        break;
      case 'turning':
      case 'peeped':
        speaker.play(SOUNDS[event.type], 1, panOf(event.at, FIELD));
        break;
      case 'joining':
        if (event.say) studio.popups.add(words(event.say), BIG_GAIN, NOTICE);
        speaker.play(SOUNDS.joining);
        break;
      case 'gustComing':
        speaker.play(SOUNDS[event.type]);
        break;
      case 'count':
      case 'go':
        speaker.play(EFFECTS[event.type]);
        break;
      case 'passed':
      case 'won':
        studio.celebrate(speaker);
        speaker.play(event.type === 'won' ? EFFECTS.win : CLASSIC_SOUNDS.passed);
        break;
      case 'lost':
        studio.piggyBank.feel('hurt', Infinity);
        speaker.play(EFFECTS.lose);
        break;
      case 'released':
      case 'fell':
      case 'joined':
        break;
    }
  }

  function draw(jackpot: Game, moment: Moment, painter: Painter): void {
    const { fraction, elapsed } = moment;
    props.drawLighting(jackpot, moment, painter);
    const isPlaying = jackpot.phase === 'playing';
    studio.drawBehindCoins(moment, painter, isPlaying && isFever(jackpot.combo), () => {
      painter.clipToField();
      props.draw(jackpot, moment, painter);
      layer.drawBehind(jackpot, moment, painter);
      if (isPlaying) meter.draw(jackpot.combo, meterPlace, moment, painter);
      painter.unclip();
    });
    painter.clipToField();
    smoke.draw(painter, elapsed);
    wreckage.draw(painter, elapsed);
    if (moment.showsThings) drawCoins(jackpot.wave.falling, fraction, painter);
    sparks.draw(painter, elapsed);
    painter.unclip();
    layer.drawOver?.(jackpot, moment, painter);
    studio.drawOverCoins(moment, painter);
  }

  return {
    sceneries: SETS,
    sceneryOf: ({ wave }) => setOf(Math.ceil(wave.number / WAVES_A_SET)),
    sprites: [
      COINS.us,
      COINS.roman,
      COINS.canadian,
      ...STUDIO_SPRITES,
      ...COMBO_SPRITES,
      ...Object.values(PLAQUES),
      ...Object.values(PROPS),
      ...layer.sprites,
    ],
    musicOf: (jackpot) => ({
      tune: TUNE,
      layers: layersFor(jackpot.combo),
      tempo: tempoOf(jackpot),
    }),
    react(event, speaker, painter) {
      if (layer.owns(event)) layer.react(event, speaker, painter);
      else react(event, speaker, painter);
    },
    draw,
  };
}
