import { use, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { counted } from '../../core/words';
import { games } from '../../games/catalogue';
import {
  checkBackupSize,
  planImport,
  readBackup,
  writeBackup,
  type Backup,
} from '../../storage/backup';
import { dateOf } from '../../storage/daily';
import { explain } from '../../storage/refusal';
import { useArcade, useFittings } from '../context';
import { TrailContext } from '../navigation/trail';
import { Dialog } from '../parts/Dialog';
import { Page } from '../parts/Page';
import { FileButton } from './FileButton';
import { bytesOf, download } from './files';
import { ImportDialog } from './ImportDialog';

export default function BackupScreen(): ReactNode {
  const { store } = useFittings();
  const { cameFrom } = use(TrailContext);
  const runs = useArcade((arcade) => arcade.runs);
  const hasDamage = useArcade((arcade) => arcade.flaws.includes('damaged'));
  const [question, setQuestion] = useState<Backup | 'clear' | null>(null);
  const [message, setMessage] = useState('');
  const opener = useRef<Element | null>(null);

  function ask(next: Backup | 'clear'): void {
    opener.current = document.activeElement;
    setMessage('');
    setQuestion(next);
  }

  function close(words: string): void {
    // The page must stop being inert before its button can take focus back.
    flushSync(() => setQuestion(null));
    setMessage(words);
    if (opener.current instanceof HTMLElement) opener.current.focus();
  }

  function exportBackup(): void {
    const { settings, today } = store.getState();
    download(
      `coin-drop-arcade-${dateOf(today())}.json`,
      writeBackup({ runs, settings }),
      'application/json',
    );
    setMessage(`Exported ${counted(runs.length, 'run')} and your settings.`);
  }

  async function readFile(file: File): Promise<void> {
    try {
      checkBackupSize(file.size);
      ask(readBackup(await bytesOf(file), games));
    } catch (error) {
      setMessage(`${explain(error)} Nothing was changed.`);
    }
  }

  function importBackup(backup: Backup, withSettings: boolean): void {
    const { importRuns, changeSettings } = store.getState();
    const { toSave } = planImport(runs, backup, games);
    const trouble = importRuns(toSave);
    if (!trouble && withSettings) changeSettings(backup.settings);
    close(
      trouble
        ? `Storage is ${trouble}, so nothing was changed.`
        : `Added ${counted(toSave.length, 'run')}.`,
    );
  }

  function clear(): void {
    store.getState().clearRuns();
    close('All scores were cleared.');
  }

  function discardDamaged(): void {
    store.getState().discardDamaged();
    setMessage('The damaged records were removed.');
  }

  return (
    <>
      <div inert={question !== null}>
        <Page title="Backups" back={cameFrom?.match(/\/(settings|scores)$/) ? cameFrom : undefined}>
          <p>
            Scores live in this browser, at this address, and browsers sometimes clear them. A
            backup is one file with your settings and your {counted(runs.length, 'saved run')},
            replays included.
          </p>
          <div className="actions">
            <button type="button" className="button primary" onClick={exportBackup}>
              Export a backup
            </button>
            <FileButton label="Import a backup" accept=".json,application/json" onFile={readFile} />
            <button type="button" className="button" onClick={() => ask('clear')}>
              Clear scores
            </button>
            {hasDamage && (
              <button type="button" className="button" onClick={discardDamaged}>
                Remove damaged records
              </button>
            )}
          </div>
          <output className={message && 'notice'}>{message}</output>
        </Page>
      </div>
      {question === 'clear' && (
        <Dialog title="Clear all scores?">
          <p>
            This removes {counted(runs.length, 'run')} from all games, with their medals and
            streaks. It cannot be undone.
          </p>
          <div className="actions stacked">
            <button type="button" className="button primary" data-first onClick={exportBackup}>
              Export a backup first
            </button>
            <button type="button" className="button danger" onClick={clear}>
              Clear them
            </button>
            <button type="button" className="button" data-back onClick={() => close('')}>
              Cancel
            </button>
          </div>
        </Dialog>
      )}
      {question && question !== 'clear' && (
        <ImportDialog
          plan={planImport(runs, question, games)}
          runsHere={runs.length}
          onImport={(withSettings) => importBackup(question, withSettings)}
          onCancel={() => close('')}
        />
      )}
    </>
  );
}
