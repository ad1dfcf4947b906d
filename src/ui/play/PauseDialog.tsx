import { useState, type ReactNode } from 'react';
import type { GameInfo } from '../../core/info';
import { Dialog } from '../parts/Dialog';
import { Fetched } from '../parts/Fetched';
import { onDemand } from '../parts/onDemand';
import { FullScreenButton, MuteButton } from '../parts/Tools';
import { addressOf } from '../routes';
import { LeaveLink } from './LeaveLink';
import { useDialogKeys } from './useDialogKeys';

const SettingsForm = onDemand(() => import('../settings/SettingsForm'));

interface Props {
  info: GameInfo;
  onResume: () => void;
  onRestart: () => void;
}

export function PauseDialog({ info, onResume, onRestart }: Props): ReactNode {
  const [showing, setShowing] = useState<'menu' | 'settings' | 'menuAgain'>('menu');
  const menu = addressOf(info);
  useDialogKeys(
    info.controls,
    showing === 'settings' ? {} : { pause: onResume, quit: () => location.replace(menu) },
  );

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
        <button type="button" className="button" onClick={onRestart}>
          Restart
        </button>
        <button type="button" className="button" data-first onClick={() => setShowing('settings')}>
          Settings
        </button>
        <LeaveLink to={menu}>Exit</LeaveLink>
      </div>
      <div className="actions">
        <MuteButton />
        <FullScreenButton />
      </div>
    </Dialog>
  );
}
