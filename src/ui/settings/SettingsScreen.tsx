import type { ReactNode } from 'react';
import { Page } from '../parts/Page';
import SettingsForm from './SettingsForm';

export default function SettingsScreen(): ReactNode {
  return (
    <Page title="Settings" width="wide">
      <SettingsForm />
      <div className="actions">
        <a className="button" href="#/backup">
          Backups
        </a>
      </div>
    </Page>
  );
}
