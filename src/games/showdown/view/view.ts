import { EFFECTS } from '../../../audio/effects';
import { SEATS } from '../../../core/input';
import { repeated } from '../../../core/lists';
import type { Words } from '../../../core/message';
import type { Speaker } from '../../../core/sound';
import type { Moment, Painter, Scenery, Sprite, View } from '../../../core/view';
import { Particles } from '../../../graphics/particles';
import { asShower, still } from '../../../graphics/sprites';
import { CONFETTI, fireConfetti, RAYS } from '../../shared/view/celebration';
import arena from '../art/arena.svg';
import { isTrailing, leadersOf, type Match, type MatchEvent } from '../rules/match';
import type { Round } from '../rules/round';
import { DT, FIELD } from '../rules/tuning';
import type { Version } from '../rules/versions';
import {
  drawCall,
  drawDemoCard,
  drawFlyingStars,
  drawLevel,
  drawReady,
  drawVerdict,
  STAR_LANDS_AT,
} from './captions';
import { levelPlayers, type ContestView } from './contestView';
import { CORNER_SPRITES, drawCorner, drawEmptyCorner, type HolderOf } from './corners';
import { Demo } from './demo';
import { EFFECT_SPRITES, Effects } from './effects';
import { INK } from './pen';
import { PLAYER_SPRITES } from './players';
import { cryOut, SOUNDS, THEME } from './sounds';

const ARENA: Scenery = { url: arena, box: { x: -1000, y: -1000, width: 3000, height: 3000 } };
const SHOWER = asShower(CONFETTI);
const LIGHT_SECONDS = 0.25;
const GO_SECONDS = 0.6;
/** The contest's last seconds are counted down. */
const LAST_SECONDS = 3;

interface Staged {
  view: ContestView;
  backdrop: Sprite;
  all: readonly Sprite[];
}

export function createView(
  views: readonly ContestView[],
  version: Version,
  words: Words,
  holderOf: HolderOf,
): View<Match, MatchEvent> {
  const staged = new Map(
    views.map((view): [string, Staged] => {
      const backdrop = { ...still(view.backdrop, FIELD.width), isOpaque: true };
      return [view.rules.id, { view, backdrop, all: [backdrop, ...view.sprites] }];
    }),
  );
  const effects = new Effects();
  const confetti = new Particles(SHOWER, 60);
  const lights = repeated(0, SEATS);
  let onStage: Staged | undefined;
  let demo: { of: Round; bots: Demo } | undefined;
  let voice: Speaker | undefined;
  let isInPlay = false;

  function stagingOf(id: string): Staged {
    const found = staged.get(id);
    if (!found) throw new RangeError(`No contest is called "${id}"`);
    return found;
  }

  function react(event: MatchEvent, speaker: Speaker): void {
    voice = speaker;
    switch (event.type) {
      case 'effect':
        effects.show(stagingOf(event.contest).view, event.effect, event.seat, speaker);
        break;
      case 'pressed':
      case 'seated':
        lights[event.seat] = 1;
        if (!isInPlay) cryOut(speaker, event.seat);
        break;
      case 'left':
        cryOut(speaker, event.seat, 'hurt');
        break;
      case 'demo':
      case 'ready':
        effects.clear();
        speaker.play(event.type === 'demo' ? SOUNDS.demo : EFFECTS.count);
        break;
      case 'play':
        speaker.play(EFFECTS.go);
        break;
      case 'verdict':
        speaker.play(SOUNDS.whistle);
        speaker.play(event.seats.length > 0 ? SOUNDS.won : SOUNDS.nobody);
        for (const seat of event.seats) cryOut(speaker, seat);
        if (event.seats.length > 0) fireConfetti(confetti, FIELD);
        break;
      case 'over':
        speaker.play(EFFECTS.win);
    }
  }

  function demoOf({ round, seed, number, tick }: Match, view: ContestView): Round {
    if (demo?.of !== round)
      demo = { of: round, bots: new Demo(view, round.entrants, seed + number, tick) };
    for (const effect of demo.bots.playTo(tick))
      effects.show(view, effect, round.entrants[effect.player ?? -1]?.seat, voice);
    return demo.bots.round;
  }

  function drawContest(match: Match, since: number, moment: Moment, painter: Painter): void {
    const staging = stagingOf(match.contest);
    if (onStage && onStage !== staging) painter.release(onStage.all);
    onStage = staging;
    painter.prepare(staging.all);
    const { view, backdrop } = staging;
    const round = match.part === 'demo' ? demoOf(match, view) : match.round;
    const { entrants, state, tick, winners } = round;
    const level = levelPlayers(view, round);
    const isReady = match.part === 'ready';
    const ahead = isReady || winners ? 0 : moment.fraction * DT;
    const time = tick * DT + ahead + since;
    if (painter.isCalm) painter.fill(INK, 0, 0, FIELD.width, FIELD.height);
    else painter.coverField(backdrop);
    view.draw(state, { painter, words, entrants, time, ahead, winners, level, since, isReady });
    effects.draw(painter, moment.elapsed);
  }

  function drawCaptions(match: Match, won: number[], seconds: number, painter: Painter): void {
    const { view } = stagingOf(match.contest);
    const { rules, hasPlayersAtEdge, hasOwnTieBreak } = view;
    if (match.part === 'demo') {
      const isMatchPoint = match.seats.some(({ score }) => score >= version.winsNeeded - 1);
      drawDemoCard(match, isMatchPoint, words, painter);
    } else if (match.part === 'ready')
      drawReady(words('ready'), seconds, painter, hasPlayersAtEdge);
    else if (match.part === 'play') {
      const left = rules.seconds - seconds;
      if (seconds < GO_SECONDS) drawCall(words('go'), seconds, painter);
      else if (left < LAST_SECONDS && left > 0)
        drawCall(String(Math.ceil(left)), Math.ceil(left) - left, painter);
    } else {
      drawVerdict(won, seconds, words, painter);
      if (levelPlayers(view, match.round).length > 0)
        drawLevel(words(hasOwnTieBreak ? `${rules.id}.level` : 'level'), seconds, painter);
    }
  }

  function drawCorners(match: Match, won: number[], since: number, painter: Painter): void {
    const { view } = stagingOf(match.contest);
    const { round, seats, part, held } = match;
    for (const [seat, light] of lights.entries()) {
      const standing = seats.find((one) => one.seat === seat);
      if (!standing) {
        drawEmptyCorner(seat, painter);
        continue;
      }
      const player = round.entrants.findIndex((entrant) => entrant.seat === seat);
      const hasWon = won.includes(seat);
      const sinceWin = hasWon ? since - STAR_LANDS_AT : Infinity;
      const tally = player >= 0 && part !== 'demo' ? view.tally?.(round.state, player) : undefined;
      const holder = holderOf(seat);
      drawCorner(
        {
          ...holder,
          seat,
          wins: standing.score - Number(sinceWin < 0),
          winsNeeded: version.winsNeeded,
          sinceWin,
          light: Math.max(light, held[seat] ? 0.5 : 0),
          mood: hasWon || light > 0 ? 'glad' : 'calm',
          hasHelp: standing.handicap > 0 || isTrailing(version, seats, standing),
          tally,
          prompt: part === 'demo' && holder.isAtCorner ? words('tapHere') : undefined,
        },
        painter,
      );
    }
  }

  function draw(match: Match, moment: Moment, painter: Painter): void {
    const { part, tick, round } = match;
    isInPlay = part === 'play';
    const seconds = part === 'over' ? version.seconds.verdict : (tick + moment.fraction) * DT;
    const since = round.winners ? seconds : 0;
    const won = round.entrants.flatMap(({ seat }, player) =>
      round.winners?.includes(player) ? [seat] : [],
    );
    for (const [seat, light] of lights.entries())
      lights[seat] = Math.max(0, light - moment.elapsed / LIGHT_SECONDS);

    painter.clipToField();
    if (moment.showsThings) {
      drawContest(match, since, moment, painter);
      confetti.draw(painter, moment.elapsed);
      drawCaptions(match, won, seconds, painter);
    } else painter.fill(INK, 0, 0, FIELD.width, FIELD.height);
    painter.unclip();
    drawCorners(match, won, since, painter);
    drawFlyingStars(won, since, painter);
  }

  return {
    sceneries: [ARENA],
    sprites: [...PLAYER_SPRITES, ...CORNER_SPRITES, ...EFFECT_SPRITES, RAYS, SHOWER],
    laterSprites: [...staged.values()].flatMap(({ all }) => all),
    musicOf: (match) => ({
      tune: THEME,
      layers: Math.floor((leadersOf(match)[0]?.score ?? 0) / 2),
    }),
    react,
    draw,
  };
}
