import type { ReactNode } from 'react';
import { t } from '../../text/translate';
import { Page } from '../parts/Page';
import { FullScreenButton } from '../parts/Tools';
import SettingsForm from './SettingsForm';

export default function SettingsScreen(): ReactNode {
  return (
    <Page title={t('settings')} width="wide" aside={<FullScreenButton />}>
      <SettingsForm />
      <div className="actions">
        <a className="button" href="#/backup">
          {t('backups')}
        </a>
      </div>
    </Page>
  );
}
