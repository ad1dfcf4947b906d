import { dayRuleOf, isPlainMode, versionOf, type Cabinet } from '../../core/cabinet';
import type { Setup, Status } from '../../core/game';
import { points } from '../../core/message';
import { isAssisted } from '../../core/playStyle';
import { midnightOf } from '../../scores/calendar';
import { nameOfRule } from '../../scores/leadingDaily';
import { medalFor, type Medal } from '../../scores/leagues';
import { leaderOf, type Tally } from '../../scores/rivalry';
import type { SavedRun } from '../../scores/savedRun';
import { emojiOf, marksOf, type Mark } from '../../sharing/marks';
import { showDate } from '../../text/dates';
import { listOf, t, wordsOf } from '../../text/translate';

/** What the shared text and the picture both say of a run. */
export interface Caption {
  game: string;
  /** The mode or the date of a daily run, and any assists. Empty for an ordinary run. */
  occasion: string;
  score: string;
  marks: readonly Mark[];
  medal?: Medal;
}

export function occasionOf(
  cabinet: Cabinet,
  { mode, parameters }: Setup,
  day: number | undefined,
): string {
  const modeName = isPlainMode(cabinet, mode) ? '' : wordsOf(cabinet, mode)('name');
  const occasion =
    day === undefined
      ? modeName
      : t('scores.dailyOf', { date: showDate(midnightOf(day), 'short') });
  const rule = dayRuleOf(parameters);
  if (!rule) return occasion;
  const name = nameOfRule(cabinet, rule);
  return occasion ? t('daily.withRule', { occasion, rule: name }) : t(name);
}

export function captionOf(run: SavedRun, cabinet: Cabinet, status: Status): Caption {
  const { setup, playStyle, origin, daily, result } = run;
  const [table] = versionOf(cabinet, setup).tables;
  return {
    game: wordsOf(cabinet)('title'),
    occasion: listOf([
      occasionOf(cabinet, setup, daily?.day),
      daily?.isLate && t('daily.late'),
      isAssisted(playStyle) && t('assisted'),
      playStyle.speed < 100 && t('share.slowed', { speed: playStyle.speed }),
    ]),
    score: wordsOf(cabinet, setup.mode)(points(result.score)),
    marks: marksOf(status, table),
    medal: origin === 'fresh' ? medalFor(result.score, table) : undefined,
  };
}

/** A few lines that make sense with no click. */
export function linesOf({ game, occasion, score, marks, medal }: Caption, tally?: Tally): string[] {
  return [
    occasion ? t('share.heading', { game, occasion }) : game,
    t('share.dare', { score }),
    emojiOf(marks, medal),
    ...(tally ? [t(`share.tally.${leaderOf(tally)}`, { ...tally })] : []),
  ];
}
