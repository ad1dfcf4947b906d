import { use, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { counted } from '../../core/words';
import { games } from '../../games/catalogue';
import {
  checkBackupSize,
  fitBackup,
  planImport,
  readBackup,
  writeBackup,
  type Backup,
  type ImportPlan,
} from '../../storage/backup';
import { dateOf } from '../../storage/daily';
import { explain } from '../../storage/refusal';
import { useArcade, useFittings } from '../context';
import { TrailContext } from '../navigation/trail';
import { Page } from '../parts/Page';
import { FileButton } from './FileButton';
import { bytesOf, download } from './files';
import { ImportDialog } from './ImportDialog';
import { importReport } from './importReport';
import { RemovalDialog } from './RemovalDialog';

type Question = Backup | 'clear' | 'discard';

export default function BackupScreen(): ReactNode {
  const { store } = useFittings();
  const { cameFrom } = use(TrailContext);
  const runs = useArcade((arcade) => arcade.runs);
  const hasDamage = useArcade((arcade) => arcade.flaws.includes('damaged'));
  const [question, setQuestion] = useState<Question | null>(null);
  const [message, setMessage] = useState('');
  const exportButton = useRef<HTMLButtonElement>(null);
  const opener = useRef<Element | null>(null);

  function ask(next: Question): void {
    opener.current = document.activeElement;
    setMessage('');
    setQuestion(next);
  }

  function close(words: string): void {
    // The page must stop being inert before its button can take focus back.
    flushSync(() => setQuestion(null));
    setMessage(words);
    const button = opener.current?.isConnected ? opener.current : exportButton.current;
    if (button instanceof HTMLElement) button.focus();
  }

  function planFor(backup: Backup): ImportPlan {
    const here = store.getState();
    return planImport(here, backup, games, here.now());
  }

  function exportBackup(): void {
    const { settings, days, today } = store.getState();
    const { fitted, replaysLeftOut } = fitBackup({ runs, settings, days });
    download(`coin-drop-arcade-${dateOf(today())}.json`, writeBackup(fitted), 'application/json');
    const sentences = [
      `Exported ${counted(runs.length, 'run')} and your settings.`,
      replaysLeftOut > 0 &&
        `To keep the file within its limit, it leaves out ${counted(replaysLeftOut, 'long replay')}.`,
    ];
    setMessage(sentences.filter(Boolean).join(' '));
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
    const plan = planFor(backup);
    const failures = store
      .getState()
      .importBackup(plan, withSettings ? backup.settings : undefined);
    close(importReport(plan, withSettings, failures));
  }

  function clear(): void {
    store.getState().clearRuns();
    close('All scores were cleared.');
  }

  function discardDamaged(): void {
    store.getState().discardDamaged();
    close('The damaged records were removed.');
  }

  return (
    <>
      <div inert={question !== null}>
        <Page title="Backups" back={cameFrom?.match(/\/(settings|scores)$/) ? cameFrom : undefined}>
          <p>
            Scores live in this browser, at this address, and browsers sometimes clear them. A
            backup is one file with your settings and your{' '}
            <span>{counted(runs.length, 'saved run')}</span>, replays included.
          </p>
          <p>
            Safari may clear them after seven days without a visit. An app added to the Home Screen
            is spared that, but keeps its own scores, apart from Safari’s: a backup carries them
            across.
          </p>
          <div className="actions">
            <button
              ref={exportButton}
              type="button"
              className="button primary"
              onClick={exportBackup}
            >
              Export a backup
            </button>
            <FileButton
              label="Import a backup"
              accept=".json,.txt,application/json,text/plain"
              onFile={readFile}
            />
            <button type="button" className="button" onClick={() => ask('clear')}>
              Clear scores
            </button>
            {hasDamage && (
              <button type="button" className="button" onClick={() => ask('discard')}>
                Remove damaged records
              </button>
            )}
          </div>
          <output className={message && 'notice'}>{message}</output>
        </Page>
      </div>
      {question === 'clear' && (
        <RemovalDialog
          title="Clear all scores?"
          verb="Clear them"
          onRemove={clear}
          onCancel={() => close('')}
        >
          <p>
            This removes <span>{counted(runs.length, 'run')}</span> from all games, with their
            medals and streaks. It cannot be undone.
          </p>
          <button type="button" className="button primary" data-first onClick={exportBackup}>
            Export a backup first
          </button>
        </RemovalDialog>
      )}
      {question === 'discard' && (
        <RemovalDialog
          title="Remove damaged records?"
          verb="Remove them"
          onRemove={discardDamaged}
          onCancel={() => close('')}
        >
          <p>They cannot be read, so no backup holds them. This cannot be undone.</p>
        </RemovalDialog>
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
