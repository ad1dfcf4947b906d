import type { ReactNode } from 'react';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { Dialog } from '../parts/Dialog';
import '../parts/Reading.css';

interface Props {
  removal: 'clear' | 'discard';
  runsHere: number;
  onRemove: () => void;
  onCancel: () => void;
  onExport: () => void;
}

export function RemovalDialog({
  removal,
  runsHere,
  onRemove,
  onCancel,
  onExport,
}: Props): ReactNode {
  const isProgressDamaged = useArcade(({ progressError }) => progressError === 'damaged');
  return (
    <Dialog title={t(`backups.${removal}.title`)} className="prose">
      <p>{t(`backups.${removal}.warning`, { count: runsHere })}</p>
      {removal === 'discard' && isProgressDamaged && <p>{t('backups.discard.progress')}</p>}
      {removal === 'clear' && (
        <button type="button" className="button primary" data-first onClick={onExport}>
          {t('backups.exportFirst')}
        </button>
      )}
      <button type="button" className="button danger" onClick={onRemove}>
        {t(`backups.${removal}.confirm`)}
      </button>
      <button type="button" className="button" data-first data-back onClick={onCancel}>
        {t('cancel')}
      </button>
    </Dialog>
  );
}
