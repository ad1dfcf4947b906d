import type { ReactNode } from 'react';
import { t } from '../../text/translate';
import { Dialog } from '../parts/Dialog';
import '../parts/Reading.css';

interface Props {
  title: string;
  verb: string;
  onRemove: () => void;
  onCancel: () => void;
  children: ReactNode;
}

export function RemovalDialog({ title, verb, onRemove, onCancel, children }: Props): ReactNode {
  return (
    <Dialog title={title} className="prose">
      {children}
      <button type="button" className="button danger" onClick={onRemove}>
        {verb}
      </button>
      <button type="button" className="button" data-first data-back onClick={onCancel}>
        {t('cancel')}
      </button>
    </Dialog>
  );
}
