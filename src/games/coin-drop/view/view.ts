import { EFFECTS, panOf, risingPitch } from '../../../audio/effects';
import type { Words } from '../../../core/message';
import type { Speaker } from '../../../core/sound';
import type { Moment, Painter, Scenery, View } from '../../../core/view';
import { hasMetGoal, type Coin } from '../rules/level';
import { isPerfect, type CoinDrop, type CoinDropEvent } from '../rules/state';
import { FIELD, KINDS, LEVELS } from '../rules/tuning';
import { setOf, SETS, STAGE } from './sets';
import { SOUNDS, TUNE } from './sounds';
import { COINS, CROWN } from './sprites';
import { Studio, STUDIO_SPRITES, weightOf } from './studio';

const GOLDEN: Scenery = { ...STAGE, tint: '#ffae00e0' };

const SPOUT_SECONDS = 0.45;
const PERFECT_SHOW_SECONDS = 7;
/** With so few coins still to come, a level that is short of its goal is in danger. */
const LAST_COINS = 12;

function tempoOf({ level }: CoinDrop): number {
  const isInDanger = !hasMetGoal(level) && level.waiting.length < LAST_COINS;
  return 1 + 0.04 * (Math.min(LEVELS.length, level.number) - 1) + (isInDanger ? 0.12 : 0);
}

/** Each coin turns into view from edge-on, at a rate of its own. */
export function drawCoins(
  coins: readonly Coin[],
  role: Coin['role'],
  fraction: number,
  painter: Painter,
): void {
  for (const coin of coins) {
    if (coin.role !== role) continue;
    const frame = Math.floor((coin.age + fraction) * (0.5 + (coin.id % 4) * 0.07));
    painter.draw(COINS[coin.kind], frame, coin.x, coin.y + coin.vy * fraction);
  }
}

export function createView(words: Words): View<CoinDrop, CoinDropEvent> {
  const studio = new Studio(words);
  let spouts = 0;
  let secondsCrowned = 0;

  function react(event: CoinDropEvent, speaker: Speaker, painter: Painter): void {
    switch (event.type) {
      case 'taken': {
        const { kind, at, streak } = event;
        const amount = KINDS[kind].dollars;
        if (kind === 'clock') studio.treat(at, words('popup.moreCoins'));
        else studio.win({ at, amount, weight: weightOf(amount, KINDS.us.dollars) }, speaker);
        speaker.play(SOUNDS[kind], risingPitch(streak - 1), panOf(at, FIELD));
        break;
      }
      case 'reset':
        studio.lose(event.at, event.lost, speaker, painter);
        break;
      case 'missed':
        studio.miss(event.at, speaker);
        break;
      case 'count':
      case 'go':
        speaker.play(EFFECTS[event.type]);
        break;
      case 'passed':
        studio.celebrate(speaker);
        speaker.play(SOUNDS.passed);
        break;
      case 'won':
        studio.celebrate(speaker);
        speaker.play(event.isPerfect ? SOUNDS.perfect : EFFECTS.win);
        break;
      case 'lost':
        studio.piggyBank.feel('hurt', Infinity);
        speaker.play(EFFECTS.lose);
        break;
      case 'released':
      case 'fell':
        break;
    }
  }

  /** Fountains play from side to side of a golden stage, and the pig wears a crown. */
  function drawPerfectShow({ elapsed }: Moment, { reducesMotion }: Painter): void {
    secondsCrowned = Math.min(PERFECT_SHOW_SECONDS, secondsCrowned + elapsed);
    const due = Math.ceil(secondsCrowned / SPOUT_SECONDS);
    if (due === spouts || reducesMotion) return;
    spouts = due;
    studio.spout(FIELD.width * (0.5 + 0.45 * Math.sin(due * 2)));
    studio.piggyBank.feel('happy', 1);
  }

  function draw(game: CoinDrop, moment: Moment, painter: Painter): void {
    const { falling } = game.level;
    studio.costume = isPerfect(game) ? CROWN : undefined;
    studio.drawBehindCoins(moment, painter);
    if (moment.showsThings) {
      painter.clipToField();
      drawCoins(falling, 'hazard', moment.fraction, painter);
      drawCoins(falling, 'reward', moment.fraction, painter);
      painter.unclip();
    }
    studio.drawOverCoins(moment, painter);
    if (isPerfect(game)) drawPerfectShow(moment, painter);
  }

  return {
    sceneries: [...SETS, GOLDEN],
    sceneryOf: (game) => (isPerfect(game) ? GOLDEN : setOf(game.level.number)),
    sprites: [...Object.values(COINS), ...STUDIO_SPRITES, CROWN],
    musicOf: (game) => ({ tune: TUNE, tempo: tempoOf(game) }),
    react,
    draw,
  };
}
