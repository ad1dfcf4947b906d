// What the match puts over a contest: the screen that its demo is shown on, the start, and the verdict.
import { itemAt } from '../../../core/lists';
import { clamp } from '../../../core/math';
import { message, type Words } from '../../../core/message';
import type { Lettering, Painter } from '../../../core/view';
import { easeOut, overshoot } from '../../../graphics/easing';
import { RAYS } from '../../shared/view/celebration';
import { nameOf, type Match } from '../rules/match';
import { DT, FIELD } from '../rules/tuning';
import { boxOf, ROBOT, STAR } from './corners';
import { CREAM, drawPlate, INK, withPen } from './pen';
import { CLOVER, drawCharacter, drawSeatBadge, seatLettering } from './players';

const TITLE: Lettering = { size: 116, colour: '#ffc933' };
const RULE: Lettering = { size: 62, colour: CREAM };
const BUTTON: Lettering = { size: 62, colour: '#5ff2dc' };
const NOTE: Lettering = { size: 42, colour: '#b8f59a' };
const TAG: Lettering = { size: 44, colour: CREAM };
const READY: Lettering = { size: 110, colour: CREAM };
const CALL: Lettering = { size: 170, colour: CREAM };
const WALL = '#3b1a6b';
const SCREEN = { x: 205, y: 165, width: 590, height: 590 };
/** Into the verdict: the last of the contest is seen before anything covers it. */
const WINNER_AT = 0.7;
export const STAR_LANDS_AT = 2;

function popIn(seconds: number, painter: Painter): number {
  return painter.reducesMotion ? 1 : overshoot(seconds / 0.25);
}

/** Letters of average width that fit across the field, times their size. */
const LINE_ROOM = 2130;

/** A centred line, which shrinks if it is too long for its share of the field's width. */
function writeLine(
  painter: Painter,
  text: string,
  lettering: Lettering,
  y: number,
  share = 1,
): void {
  const zoom = Math.min(1, (share * LINE_ROOM) / (text.length * lettering.size));
  painter.write(text, lettering, 500, y, zoom);
}

/** Shrinks what has been drawn on the field onto a screen, so that nobody takes it for play. */
function drawOnScreen(painter: Painter): void {
  const { scale, left, top } = painter;
  const { x, y, width, height } = SCREEN;
  withPen(painter, (pen) => {
    const side = FIELD.width * scale;
    pen.drawImage(pen.canvas, left, top, side, side, x, y, width, height);
    pen.rect(0, 0, FIELD.width, FIELD.height);
    pen.roundRect(x, y, width, height, 30);
    Object.assign(pen, { fillStyle: WALL }).fill('evenodd');
    pen.beginPath();
    pen.roundRect(x, y, width, height, 30);
    Object.assign(pen, { strokeStyle: INK, lineWidth: 30 }).stroke();
    Object.assign(pen, { strokeStyle: '#ffc933', lineWidth: 14 }).stroke();
  });
}

export function drawDemoCard(
  match: Match,
  isMatchPoint: boolean,
  words: Words,
  painter: Painter,
): void {
  const { contest, round, tick, ticks } = match;
  drawOnScreen(painter);
  painter.write(words(`${contest}.name`), TITLE, 500, 80, popIn(tick * DT, painter));
  painter.pose(ROBOT, SCREEN.x + 4, SCREEN.y + 30, -0.2, 1.1);
  painter.write(words(isMatchPoint ? 'matchPoint' : 'watch'), TAG, 500, SCREEN.y + SCREEN.height);
  writeLine(painter, words(`${contest}.rule`), RULE, 826);
  writeLine(painter, words(`${contest}.button`), BUTTON, 894);
  if (round.entrants.some(({ help }) => help > 0)) {
    for (const x of [50, FIELD.width - 50]) painter.pose(CLOVER, x, 954, 0, 0.6);
    writeLine(painter, words(`${contest}.help`), NOTE, 954, 0.85);
  }
  painter.fill('#ffc933', 0, FIELD.height - 12, FIELD.width * (1 - tick / ticks), 12);
}

/** It is small, since each player is looking for themself. */
export function drawReady(text: string, seconds: number, painter: Painter, isMidway = false): void {
  painter.write(text, READY, 500, isMidway ? 380 : 72, popIn(seconds, painter));
}

export function drawCall(text: string, seconds: number, painter: Painter): void {
  painter.write(text, CALL, 500, 130, popIn(seconds, painter));
}

export function drawVerdict(
  seats: readonly number[],
  since: number,
  words: Words,
  painter: Painter,
): void {
  const age = since - WINNER_AT;
  if (age < 0) return;
  const pop = popIn(age, painter);
  const [first] = seats;
  drawPlate(
    painter,
    { x: -40, y: 90, width: 1080, height: first === undefined ? 150 : 400 },
    `${INK}d9`,
  );
  if (first === undefined) {
    painter.write(words('nobodyWins'), TITLE, 500, 165, pop);
    return;
  }
  for (const [index, seat] of seats.entries()) {
    const x = 500 + (index - (seats.length - 1) / 2) * 340;
    if (!painter.isShedding) painter.pose(RAYS, x, 240, painter.reducesMotion ? 0 : age, 1.1 * pop);
    drawCharacter(painter, seat, { x, y: 235, size: 230 * pop, mood: 'glad' });
    drawSeatBadge(painter, seat, { x: x - 105, y: 160 }, 90 * pop);
  }
  if (seats.length > 1) painter.write(words('tie'), TITLE, 500, 420, pop);
  else {
    const text = words(message('wins', { name: nameOf(first) }));
    painter.write(text, seatLettering(first), 500, 420, 1.2 * pop);
  }
}

/** Why one of two equal amounts has won. It stands above the verdict. */
export function drawLevel(text: string, since: number, painter: Painter): void {
  if (since < WINNER_AT) return;
  painter.fill(INK, 0, 0, FIELD.width, 94);
  writeLine(painter, text, BUTTON, 48);
}

/** Each winner's star flies to their corner, so it is drawn beyond the field. */
export function drawFlyingStars(seats: readonly number[], since: number, painter: Painter): void {
  if (since < WINNER_AT || since >= STAR_LANDS_AT) return;
  const share = painter.reducesMotion ? 0 : clamp((since - STAR_LANDS_AT) / 0.45 + 1, 0, 1) ** 2;
  for (const index of seats.keys()) {
    const box = boxOf(itemAt(seats, index), painter);
    const from = 610 + (index - (seats.length - 1) / 2) * 340;
    const x = from + (box.x + box.width / 2 - from) * share;
    const y = 170 + (box.y + box.height / 2 - 170) * share;
    painter.pose(STAR, x, y, 0.2 + 6 * share, 0.7 * easeOut((since - WINNER_AT) / 0.3));
  }
}
