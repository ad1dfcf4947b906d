import { counted } from '../../core/words';
import type { ImportPlan } from '../../storage/backup';
import type { Trouble, WriteFailure } from '../../storage/shelf';
import type { ImportFailures } from '../../store/savesSlice';

const RUNS_FAILED: Readonly<Record<Trouble, string>> = {
  blocked: 'Storage is blocked, so nothing was changed.',
  full: 'Storage is full, so nothing was changed.',
};

const DAYS_FAILED: Readonly<Record<WriteFailure, string>> = {
  blocked: 'Storage is blocked, so those days last only for this visit.',
  full: 'Storage is full, so those days last only for this visit.',
  damaged:
    'The record of days here is damaged, so those days last only for this visit. Remove damaged records to keep them.',
  newer: 'The record of days here is from a newer version, so those days last only for this visit.',
};

const SETTINGS_FAILED: Readonly<Record<WriteFailure, string>> = {
  blocked: 'Storage is blocked, so the backup’s settings last only for this visit.',
  full: 'Storage is full, so the backup’s settings last only for this visit.',
  damaged:
    'The settings stored here are damaged, so the backup’s settings last only for this visit. Remove damaged records to keep them.',
  newer:
    'The settings stored here are from a newer version, so the backup’s settings last only for this visit.',
};

/** What an import did, and nothing that it did not. */
export function importReport(
  { added, updated, newDays }: ImportPlan,
  withSettings: boolean,
  failures: ImportFailures,
): string {
  if (failures.runs) return RUNS_FAILED[failures.runs];
  const sentences = [
    added > 0 && `Added ${counted(added, 'run')}.`,
    updated > 0 && `Updated ${counted(updated, 'run')} from a fuller copy.`,
    newDays > 0 && `Added ${counted(newDays, 'day')} to your daily record.`,
    newDays > 0 && failures.days && DAYS_FAILED[failures.days],
    withSettings &&
      (failures.settings
        ? SETTINGS_FAILED[failures.settings]
        : 'The backup’s settings are now in use.'),
  ];
  return sentences.filter(Boolean).join(' ') || 'There was nothing to add, so nothing was changed.';
}
