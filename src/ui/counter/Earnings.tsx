import type { ReactNode } from 'react';
import { featsOf, type FeatKind } from '../../career/progress';
import { sum } from '../../core/math';
import { listOf, t } from '../../text/translate';
import { useArcade } from '../context';

const KINDS = ['mission', 'rival', 'medal', 'day'] as const satisfies readonly FeatKind[];

/** Where the tickets came from, which is how a returning player learns of their back pay. */
export function Earnings(): ReactNode {
  const progress = useArcade((arcade) => arcade.progress);
  const amounts = [
    ['play', sum(Object.values(progress.runsPaid))] as const,
    ...KINDS.map((kind) => [kind, sum(featsOf(progress, kind).map((one) => one.tickets))] as const),
  ];
  const sources = listOf(
    amounts.map(([source, count]) => count > 0 && t(`earned.${source}`, { count })),
  );
  return (
    <small className="earnings">{sources ? t('earned', { sources }) : t('earned.nothing')}</small>
  );
}
