import type { ImportPlan } from '../../sharing/importPlan';
import type { ImportFailures } from '../../store/savesSlice';
import { listOf, sentences, t } from '../../text/translate';

const GAINS = ['tickets', 'prizes', 'missions', 'rounds'] as const;

/** Empty if the backup adds no progress. */
export function describeGains(gains: ImportPlan['gains']): string {
  return listOf(GAINS.map((id) => gains[id] > 0 && t(`gained.${id}`, { count: gains[id] })));
}

/** What an import did, and nothing that it did not. */
export function importReport(
  { added, updated, newDays, gains, toContinue }: ImportPlan,
  withSettings: boolean,
  failures: ImportFailures,
): string {
  if (failures.runs) return t(`imported.runs.${failures.runs}`);
  const gained = describeGains(gains);
  const report = sentences(
    added > 0 && t('imported.added', { count: added }),
    updated > 0 && t('imported.updated', { count: updated }),
    toContinue.length > 0 &&
      t(failures.suspended ? 'imported.suspended.forVisit' : 'imported.suspended', {
        count: toContinue.length,
      }),
    newDays > 0 && t('imported.days', { count: newDays }),
    newDays > 0 && failures.days && t(`imported.days.${failures.days}`),
    gained && t(failures.progress ? 'imported.progress.forVisit' : 'imported.progress', { gained }),
    withSettings &&
      t(failures.settings ? `imported.settings.${failures.settings}` : 'imported.settings'),
  );
  return report || t('imported.nothing');
}
