import { useState, type ReactNode } from 'react';
import { counted } from '../../core/words';
import type { ImportPlan } from '../../storage/backup';
import { Dialog } from '../parts/Dialog';
import { Toggle } from '../parts/Fields';

interface Props {
  plan: ImportPlan;
  runsHere: number;
  onImport: (withSettings: boolean) => void;
  onCancel: () => void;
}

export function ImportDialog({ plan, runsHere, onImport, onCancel }: Props): ReactNode {
  // On a new device the settings are probably wanted; on one in use, probably not.
  const [withSettings, setWithSettings] = useState(runsHere === 0);
  return (
    <Dialog title="Import this backup?">
      <ul className="points">
        <li>Adds {counted(plan.added, 'run')}.</li>
        {plan.updated > 0 && <li>Updates {counted(plan.updated, 'run')} from a fuller copy.</li>}
        {plan.newDays > 0 && <li>Adds {counted(plan.newDays, 'day')} to your daily record.</li>}
        <li>Keeps the {counted(runsHere, 'run')} in this browser.</li>
        {plan.alreadyHere > 0 && (
          <li>Skips {counted(plan.alreadyHere, 'run')} that you already have.</li>
        )}
        {plan.tooOld > 0 && (
          <li>Skips {counted(plan.tooOld, 'older run')} that would be in no table.</li>
        )}
      </ul>
      <Toggle label="Use its settings too" value={withSettings} onChange={setWithSettings} />
      <div className="actions">
        <button type="button" className="button primary" onClick={() => onImport(withSettings)}>
          Import
        </button>
        <button type="button" className="button" data-back onClick={onCancel}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
