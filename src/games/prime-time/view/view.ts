import { EFFECTS, panOf } from '../../../audio/effects';
import { itemAt, itemWithId } from '../../../core/lists';
import { clamp } from '../../../core/math';
import type { Words } from '../../../core/message';
import type { Speaker } from '../../../core/sound';
import type { ArtDue, Lettering, Moment, Painter, Scenery, View } from '../../../core/view';
import { CONTROL_SPRITES, drawRoundControl, type Gesture } from '../../../graphics/controlPictures';
import { overshoot } from '../../../graphics/easing';
import studio from '../art/studio.svg';
import type { Schedule } from '../rules/formats';
import type { Microgame } from '../rules/microgame';
import { microgameOf, type Round, type Show, type ShowEvent } from '../rules/show';
import { BEAT_SECONDS, FIELD } from '../rules/tuning';
import { Applause, APPLAUSE_SPRITES } from './applause';
import { ease } from './microgameView';
import { drawFuse, FUSE_SPRITES } from './fuse';
import {
  drawCurtain,
  drawGlory,
  drawHost,
  drawLives,
  drawMarks,
  drawMascot,
  drawMenace,
  HOST_SPRITES,
  type BreakFrame,
} from './host';
import { BOSS_THEME, SOUNDS, THEME } from './sounds';
import { artDueIn, stagingOf } from './wings';

const STUDIO: Scenery = { url: studio, box: { x: -1100, y: -750, width: 3200, height: 2600 } };
const SMALL_ORDER: Lettering = { size: 100, colour: '#fff4d6' };
/** The order shrinks through these as it rises to its place. */
const ORDERS: readonly Lettering[] = [
  ...[180, 150, 125].map((size) => ({ ...SMALL_ORDER, size })),
  SMALL_ORDER,
];
const ORDER_Y = 68;
const NEWS: Lettering = { size: 150, colour: '#ffc933' };
const BOSS_NEWS: Lettering = { size: 220, colour: '#ff5d6c' };
const GESTURES: Readonly<Record<Microgame['scheme'], Gesture>> = {
  button: 'press',
  holding: 'hold',
  picking: 'pick',
  steering: 'steer',
};

/** In beats. The order comes before the curtain opens, which leaves a beat to take in the picture. */
const CLOSING_TAKES = 0.5;
const BEFORE_ROUND = { order: 1.9, opening: 1.4, open: 0.9 };
const ORDER_STAYS = 3;
/** The pig holds its pose of this beat once the show is over. */
const LAST_POSE = 3;
const ROUNDS_A_LAYER = 5;

export function createView(schedule: Schedule, words: Words): View<Show, ShowEvent> {
  const { format } = schedule;
  const applause = new Applause();
  let lastRound: Pick<BreakFrame, 'mood' | 'lifeChange'> = { mood: 'calm', lifeChange: 0 };
  /** The round behind the curtain, which is the last one until the curtain has closed on it. */
  let onStage: { round: Round; decided: number } | undefined;
  // A message id, worded as it is drawn: the language can change in a pause.
  let news: string | false = 'title';
  let isHostOnStage = true;
  let hasCalledOrder = false;
  let voice: Speaker | undefined;
  let due: { round: number; art: ArtDue } | undefined;

  function react(event: ShowEvent, speaker: Speaker): void {
    voice = speaker;
    if (event.type === 'effect') {
      const sound = stagingOf(event.round).view.sounds[event.name];
      if (sound) speaker.play(sound, 1, event.at && panOf(event.at, FIELD));
      if (event.at) applause.sparkle(event.at);
    } else if (event.type === 'decided') {
      const { outcome, lifeChange } = event;
      const { isBoss = false } = itemWithId(schedule.microgames, event.round);
      const joke = stagingOf(event.round).view.sounds[outcome];
      if (joke) speaker.play(joke);
      applause.greet(outcome, isBoss, speaker);
      lastRound = { mood: outcome, lifeChange };
    } else if (event.type === 'break' || event.type === 'closing') {
      const headline =
        event.type === 'break' && ((event.isBoss && 'boss') || (event.isFaster && 'faster'));
      news = headline;
      hasCalledOrder = false;
      if (headline) speaker.play(SOUNDS[headline]);
      if (format.lives && lastRound.lifeChange !== 0)
        speaker.play(lastRound.lifeChange < 0 ? SOUNDS.lifeLost : SOUNDS.lifeWon);
    } else if (event.type === 'fuseShort') {
      speaker.play(SOUNDS.fuseShort);
    } else if (event.type === 'over') {
      if (event.outcome === 'won' && format.rounds !== 1) applause.ovation(speaker);
      speaker.play(event.outcome === 'won' ? EFFECTS.win : EFFECTS.lose);
    }
  }

  function drawRound(show: Show, beat: number, moment: Moment, painter: Painter): void {
    if (!onStage) return;
    const { round } = onStage;
    const { view, backdrop } = stagingOf(round.id);
    const isInPlay = show.part === 'round';
    if (show.part === 'joke') onStage.decided = show.partBegan;
    const since = round.outcome ? Math.max(0, beat - onStage.decided) * BEAT_SECONDS : 0;
    const fraction = isInPlay ? moment.fraction : 0;
    const time = round.clock.time + round.clock.dt * fraction + since;
    if (!painter.isCalm) painter.coverField(backdrop);
    const { state, tier, outcome } = round;
    view.draw(state, { painter, words, tier, time, fraction, outcome, since });
    if (!isInPlay) return;
    drawFuse(show.partEnds - beat, microgameOf(schedule, round).beats, painter);
    if (beat - show.partBegan < ORDER_STAYS)
      painter.write(words(`${round.id}.order`), SMALL_ORDER, 500, ORDER_Y);
  }

  function drawOrder({ round }: Show, beatsToGo: number, moment: Moment, painter: Painter): void {
    if (!hasCalledOrder) voice?.play(SOUNDS.order);
    hasCalledOrder = true;
    // They rise out of the picture's way as the curtain opens on it.
    const opening = BEFORE_ROUND.opening - beatsToGo;
    const rise = painter.reducesMotion ? Number(opening > 0) : ease(opening, 0.6);
    const lettering = itemAt(ORDERS, Math.round(rise * (ORDERS.length - 1)));
    painter.write(words(`${round.id}.order`), lettering, 500, 300 + (ORDER_Y - 300) * rise);
    const { scheme, isHandsOff } = microgameOf(schedule, round);
    if (!isHandsOff) drawRoundControl(GESTURES[scheme], rise, moment, painter);
  }

  /** Returns whether the host is on stage. */
  function drawBreak(show: Show, beat: number, moment: Moment, painter: Painter): boolean {
    const isEnd = show.part === 'closing' || show.part === 'over';
    const beatsToGo = isEnd ? Infinity : show.partEnds - beat;
    const opened = clamp(
      (BEFORE_ROUND.opening - beatsToGo) / (BEFORE_ROUND.opening - BEFORE_ROUND.open),
      0,
      1,
    );
    const beats = show.part === 'over' ? LAST_POSE : beat - show.partBegan;
    const shut = show.part === 'opening' || !onStage ? 1 : ease(beats, CLOSING_TAKES);
    if (shut === 1) bringOn(show.round, painter);
    if (shut < 1 || opened > 0) drawRound(show, beat, moment, painter);
    if (opened < 1) drawCurtain(shut * (1 - opened * opened), painter);

    const closed = shut * clamp((beatsToGo - BEFORE_ROUND.order + 0.3) / 0.3, 0, 1);
    if (closed > 0) {
      const breakFrame = { ...lastRound, closed, beats };
      if (news === 'boss') drawMenace(breakFrame, painter);
      else if (applause.isTriumph) drawGlory(breakFrame, painter);
      drawHost(breakFrame, painter);
      if (show.lives !== undefined) drawLives(show.lives, format.lives ?? 0, breakFrame, painter);
      else if (format.rounds !== 1) drawMarks(show.marks, format.rounds ?? 0, breakFrame, painter);
    }
    if (beatsToGo < BEFORE_ROUND.order) drawOrder(show, beatsToGo, moment, painter);
    else if (news === 'boss')
      painter.write(words(news), BOSS_NEWS, 500, 130, painter.reducesMotion ? 1 : overshoot(beats));
    else if (news)
      painter.write(words(news), NEWS, 500 + (painter.reducesMotion ? 0 : 900 * (1 - shut)), 115);
    return closed > 0;
  }

  function takeOffFor({ id }: Round, painter: Painter): void {
    if (!onStage || onStage.round.id === id) return;
    painter.release(stagingOf(onStage.round.id).sprites);
    onStage = undefined;
  }

  /** Swaps the round behind the curtain, and bakes its pictures one to a frame. */
  function bringOn(round: Round, painter: Painter): void {
    takeOffFor(round, painter);
    onStage = { round, decided: 0 };
    painter.prepare(stagingOf(round.id).sprites);
  }

  function draw(show: Show, moment: Moment, painter: Painter): void {
    const beat = show.beat + (show.round.clock.dt / BEAT_SECONDS) * moment.fraction;
    const isOnAir = show.part === 'round' || show.part === 'joke';
    painter.clipToField();
    if (!moment.showsThings) {
      takeOffFor(show.round, painter);
      drawCurtain(1, painter);
    } else if (isOnAir) {
      bringOn(show.round, painter);
      drawRound(show, beat, moment, painter);
    } else {
      isHostOnStage = drawBreak(show, beat, moment, painter);
    }
    applause.draw(show, painter, moment.elapsed);
    painter.unclip();
    if (isOnAir || !isHostOnStage) drawMascot(show.round.outcome ?? 'calm', beat, painter);
  }

  return {
    sceneries: [STUDIO],
    sprites: [...HOST_SPRITES, ...FUSE_SPRITES, ...CONTROL_SPRITES, ...APPLAUSE_SPRITES],
    artDue(show) {
      const round = show.round.number;
      if (due?.round !== round) due = { round, art: artDueIn(schedule, show) };
      return due.art;
    },
    musicOf({ round, part, beat }) {
      if (stagingOf(round.id).view.hasOwnBand && (part === 'round' || part === 'joke')) return null;
      return {
        tune: microgameOf(schedule, round).isBoss ? BOSS_THEME : THEME,
        tempo: round.pace,
        layers: Math.floor((round.number - 1) / ROUNDS_A_LAYER),
        from: beat * BEAT_SECONDS,
      };
    },
    react,
    draw,
  };
}
