import type { ReactNode } from 'react';
import { t } from '../../text/translate';

export function Loading(): ReactNode {
  return <p className="loading">{t('loading')}</p>;
}
