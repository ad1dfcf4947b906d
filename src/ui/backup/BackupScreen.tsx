import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { previousAddress } from '../../controller/historyEntry';
import { cabinets } from '../../games/catalogue';
import { dateOf } from '../../scores/daily';
import { checkBackupSize, readBackup, type Backup } from '../../sharing/backup';
import { planImport, type ImportPlan } from '../../sharing/importPlan';
import { reasonFor } from '../../sharing/inputError';
import { sentences, t } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { download, readText } from '../files';
import { endHandover, requestBackup } from '../keeping/handover';
import { HomeScreenSteps } from '../keeping/HomeScreenSteps';
import { storageRisk } from '../keeping/storageRisk';
import { FileButton } from '../parts/FileButton';
import { IconLabel } from '../parts/Icon';
import { Page } from '../parts/Page';
import { backupOf } from './backupOf';
import { ImportDialog } from './ImportDialog';
import { importReport } from './importReport';
import { RemovalDialog } from './RemovalDialog';
import '../parts/Reading.css';

type Question = Backup | 'clear' | 'discard';

export default function BackupScreen(): ReactNode {
  const { store } = useServices();
  const cameFrom = previousAddress();
  const runs = useArcade((arcade) => arcade.runs);
  const hasDamage = useArcade((arcade) => arcade.readErrors.includes('damaged'));
  const [question, setQuestion] = useState<Question | null>(null);
  const [message, setMessage] = useState('');
  const exportButton = useRef<HTMLButtonElement>(null);

  // The button that asked may have gone with what it removed.
  useEffect(() => {
    if (message && document.activeElement === document.body) exportButton.current?.focus();
  }, [message]);

  function ask(next: Question): void {
    setMessage('');
    setQuestion(next);
  }

  function close(words: string): void {
    setQuestion(null);
    endHandover();
    setMessage(words);
  }

  function planFor(backup: Backup): ImportPlan {
    const here = store.getState();
    return planImport(here, backup, cabinets, here.now());
  }

  function exportBackup(): void {
    const here = store.getState();
    const { text, replaysLeftOut } = backupOf(here);
    download(`coin-drop-arcade-${dateOf(here.today)}.json`, text, 'application/json');
    setMessage(
      sentences(
        t('backups.exported', { count: runs.length }),
        replaysLeftOut > 0 && t('backups.replaysLeftOut', { count: replaysLeftOut }),
      ),
    );
  }

  async function offer(source: File | string): Promise<void> {
    try {
      if (source instanceof File) checkBackupSize(source.size);
      ask(readBackup(source instanceof File ? await readText(source) : source, cabinets));
    } catch (error) {
      setMessage(sentences(t(reasonFor(error)), t('nothingChanged')));
    }
  }

  const onHandover = useEffectEvent((text: string) => void offer(text));
  useEffect(() => requestBackup((text) => onHandover(text)), []);

  function importBackup(backup: Backup, withSettings: boolean): void {
    const plan = planFor(backup);
    const failures = store
      .getState()
      .importBackup(plan, withSettings ? backup.settings : undefined);
    close(importReport(plan, withSettings, failures));
  }

  function remove(removal: 'clear' | 'discard'): void {
    if (removal === 'clear') store.getState().clearRuns();
    else store.getState().discardDamaged();
    close(t(`backups.${removal}.done`));
  }

  return (
    <>
      <Page
        title={t('backups')}
        back={cameFrom?.match(/\/(settings|scores)$/) ? cameFrom : undefined}
      >
        <p>{t('backups.about', { count: runs.length })}</p>
        <div className="actions stacked">
          <button
            ref={exportButton}
            type="button"
            className="button primary"
            onClick={exportBackup}
          >
            <IconLabel name="share">{t('backups.export')}</IconLabel>
          </button>
          <FileButton
            label={t('backups.import')}
            accept=".json,.txt,application/json,text/plain"
            onFile={offer}
          />
          <button type="button" className="button" onClick={() => ask('clear')}>
            {t('backups.clear')}
          </button>
          {hasDamage && (
            <button type="button" className="button" onClick={() => ask('discard')}>
              {t('backups.discard')}
            </button>
          )}
        </div>
        <output className={message && 'notice'}>{message}</output>
        {storageRisk() === 'sevenDays' && <HomeScreenSteps />}
        <details className="card">
          <summary>{t('backups.why')}</summary>
          <p>{t('backups.safari')}</p>
        </details>
      </Page>
      {typeof question === 'string' && (
        <RemovalDialog
          removal={question}
          runsHere={runs.length}
          onRemove={() => remove(question)}
          onCancel={() => close('')}
          onExport={exportBackup}
        />
      )}
      {question && typeof question === 'object' && (
        <ImportDialog
          plan={planFor(question)}
          runsHere={runs.length}
          onImport={(withSettings) => importBackup(question, withSettings)}
          onCancel={() => close('')}
        />
      )}
    </>
  );
}
