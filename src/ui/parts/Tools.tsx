import type { ReactNode } from 'react';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { Icon } from './Icon';

export function MuteButton(): ReactNode {
  const muted = useArcade((arcade) => arcade.settings.muted);
  const changeSettings = useArcade((arcade) => arcade.changeSettings);
  return (
    <button
      type="button"
      className="button round"
      aria-label={t('mute')}
      aria-pressed={muted}
      onClick={() => changeSettings({ muted: !muted })}
    >
      <Icon name={muted ? 'muted' : 'sound'} />
    </button>
  );
}

export function FullScreenButton(): ReactNode {
  const announce = useArcade((arcade) => arcade.announce);
  if (!document.fullscreenEnabled) return null;

  function toggle(): void {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => announce(t('fullScreen.refused')));
  }

  return (
    <button type="button" className="button round" aria-label={t('fullScreen')} onClick={toggle}>
      <Icon name="expand" />
    </button>
  );
}
