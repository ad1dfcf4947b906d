import { useState, type ReactNode } from 'react';
import type { ImportPlan } from '../../sharing/importPlan';
import { t } from '../../text/translate';
import { Dialog } from '../parts/Dialog';
import { Toggle } from '../parts/Fields';
import { describeGains } from './importReport';
import '../parts/Reading.css';

interface Props {
  plan: ImportPlan;
  runsHere: number;
  onImport: (withSettings: boolean) => void;
  onCancel: () => void;
}

export function ImportDialog({ plan, runsHere, onImport, onCancel }: Props): ReactNode {
  // On a new device the settings are probably wanted; on one in use, probably not.
  const [withSettings, setWithSettings] = useState(runsHere === 0);
  const gained = describeGains(plan.gains);
  return (
    <Dialog title={t('import.title')} className="prose">
      <ul className="points">
        <li>{t('import.adds', { count: plan.added })}</li>
        {plan.updated > 0 && <li>{t('import.updates', { count: plan.updated })}</li>}
        {plan.toContinue.length > 0 && (
          <li>{t('import.suspended', { count: plan.toContinue.length })}</li>
        )}
        {plan.crowdedOut > 0 && <li>{t('import.crowdedOut', { count: plan.crowdedOut })}</li>}
        {plan.newDays > 0 && <li>{t('import.days', { count: plan.newDays })}</li>}
        {gained && <li>{t('import.progress', { gained })}</li>}
        {runsHere > 0 && <li>{t('import.keeps', { count: runsHere })}</li>}
        {plan.alreadyHere > 0 && <li>{t('import.skipsKnown', { count: plan.alreadyHere })}</li>}
        {plan.tooOld > 0 && <li>{t('import.skipsOld', { count: plan.tooOld })}</li>}
      </ul>
      <Toggle label={t('import.settingsToo')} value={withSettings} onChange={setWithSettings} />
      <div className="actions">
        <button type="button" className="button primary" onClick={() => onImport(withSettings)}>
          {t('import.confirm')}
        </button>
        <button type="button" className="button" data-back onClick={onCancel}>
          {t('cancel')}
        </button>
      </div>
    </Dialog>
  );
}
