import { useState, type ReactNode } from 'react';
import type { SavedRun } from '../../scores/savedRun';
import { LONGEST_NAME } from '../../storage/names';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { Dialog } from '../parts/Dialog';
import { Icon } from '../parts/Icon';
import { NameField } from '../parts/NameField';
import { PlayerName } from '../parts/PlayerName';
import './RenameButton.css';

/** A run's name in a table, which a press lets the player change. */
export function RenameButton({ run, score }: { run: SavedRun; score: string }): ReactNode {
  const renameRun = useArcade((arcade) => arcade.renameRun);
  /** While the dialog is open. What is typed is saved at once, so cancelling puts this back. */
  const [oldName, setOldName] = useState<string>();
  const name = run.name || t('scores.player');
  return (
    <>
      <button
        type="button"
        className="rename"
        aria-label={t('scores.rename', { name, score })}
        onClick={() => setOldName(run.name)}
      >
        {run.name ? <PlayerName name={name} /> : <span>{name}</span>}
        <Icon name="pencil" />
      </button>
      {oldName !== undefined && (
        <Dialog title={t('scores.rename.title', { score })}>
          <NameField
            name={run.name}
            longest={LONGEST_NAME}
            onChange={(typed) => renameRun(run.id, typed)}
            isFirst
          />
          <div className="actions">
            <button type="button" className="button primary" onClick={() => setOldName(undefined)}>
              {t('pause.done')}
            </button>
            <button
              type="button"
              className="button"
              data-back
              onClick={() => {
                renameRun(run.id, oldName);
                setOldName(undefined);
              }}
            >
              {t('cancel')}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
