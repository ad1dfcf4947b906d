import type { TieBreakInfo } from '../../core/cabinet';
import type { Standing } from '../../core/game';
import { t } from '../../text/translate';

const MOST_EXTRA_DECIMALS = 4;

/** Each row's tie-breaks, with as many decimals as it takes to show why it stands where it does. */
export function showTieBreaks(
  rows: readonly Standing[],
  tieBreaks: readonly TieBreakInfo[],
): string[][] {
  const columns = tieBreaks.map((info, column) => {
    const show = (value: number, extra: number): string => t(info.show(value, extra));
    const figureOf = ({ tieBreak }: Standing): number => tieBreak[column] ?? 0;
    const earlier = ({ score, tieBreak }: Standing): string =>
      [score, ...tieBreak.slice(0, column)].join();
    const hidesOrder = (extra: number): boolean =>
      rows.some((row, place) => {
        const next = rows[place + 1];
        if (!next || earlier(next) !== earlier(row) || figureOf(next) === figureOf(row))
          return false;
        return show(figureOf(next), extra) === show(figureOf(row), extra);
      });
    let extra = 0;
    while (extra < MOST_EXTRA_DECIMALS && hidesOrder(extra)) extra++;
    return rows.map((row) => show(figureOf(row), extra));
  });
  return rows.map((_, place) => columns.map((column) => column[place] ?? ''));
}
