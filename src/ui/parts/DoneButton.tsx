import type { ReactNode } from 'react';
import { t } from '../../text/translate';

export function DoneButton({ onClick }: { onClick: () => void }): ReactNode {
  return (
    <button type="button" className="button primary" data-back onClick={onClick}>
      {t('pause.done')}
    </button>
  );
}
