import { useId, useState, type ReactNode } from 'react';
import type { Status } from '../../core/game';
import type { GameInfo } from '../../core/info';
import { useArcade } from '../context';
import { Dialog } from '../parts/Dialog';
import { Fetched } from '../parts/Fetched';
import { onDemand } from '../parts/onDemand';
import { FullScreenButton, MuteButton } from '../parts/Tools';
import { useDialogKeys } from './useDialogKeys';

const SettingsForm = onDemand(() => import('../settings/SettingsForm'));

interface Props {
  info: GameInfo;
  onResume: () => void;
  onRestart: () => void;
  onQuit: () => void;
}

function costOfLeaving(status: Status, { showScore }: GameInfo): string | undefined {
  if (status.costOfLeaving) return status.costOfLeaving;
  // A level that cannot be passed is played out on the way, so it loses nothing.
  const unsaved = status.lostCause ? 0 : status.total - (status.result?.score ?? 0);
  return unsaved > 0 ? `Leaving now gives up the ${showScore(unsaved)} not yet saved.` : undefined;
}

export function PauseDialog({ info, onResume, onRestart, onQuit }: Props): ReactNode {
  const [showing, setShowing] = useState<'menu' | 'settings' | 'menuAgain'>('menu');
  const status = useArcade((arcade) => arcade.progress?.status);
  const cost = status && costOfLeaving(status, info);
  const costId = useId();
  useDialogKeys(info.controls, showing === 'settings' ? {} : { pause: onResume, quit: onQuit });

  if (showing === 'settings') {
    return (
      <Dialog key="settings" title="Settings" className="roomy">
        <Fetched name="Settings">
          <SettingsForm />
        </Fetched>
        <div className="actions">
          <button
            type="button"
            className="button primary"
            data-back
            onClick={() => setShowing('menuAgain')}
          >
            Done
          </button>
        </div>
      </Dialog>
    );
  }

  return (
    <Dialog key="menu" title="Paused">
      {cost && <p id={costId}>{cost}</p>}
      <div className="actions stacked">
        <button
          type="button"
          className="button primary"
          data-first={showing === 'menu' || undefined}
          data-back
          onClick={onResume}
        >
          Resume
        </button>
        <button
          type="button"
          className="button"
          aria-describedby={cost && costId}
          onClick={onRestart}
        >
          Restart
        </button>
        <button type="button" className="button" data-first onClick={() => setShowing('settings')}>
          Settings
        </button>
        <button type="button" className="button" aria-describedby={cost && costId} onClick={onQuit}>
          Exit
        </button>
      </div>
      <div className="actions">
        <MuteButton />
        <FullScreenButton />
      </div>
    </Dialog>
  );
}
