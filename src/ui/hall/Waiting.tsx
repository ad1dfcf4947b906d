import type { ReactNode } from 'react';
import { t } from '../../text/translate';
import { Icon } from '../parts/Icon';

/** Marks a link behind which a run is paused. */
export function Waiting(): ReactNode {
  return (
    <mark className="waiting">
      <Icon name="pause" />
      <span className="unseen">{t('menu.hasRun')}</span>
    </mark>
  );
}
