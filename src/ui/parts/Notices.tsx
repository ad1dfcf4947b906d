import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ReadError } from '../../storage/readRecord';
import { speech } from '../../text/catalogue';
import { LANGUAGES } from '../../text/languages';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { KeepingNotice } from '../keeping/KeepingNotice';
import { Notice } from './Notice';

function BackupsLink(): ReactNode {
  return (
    useArcade(({ visit }) => visit.route.screen !== 'backup') && (
      <a href="#/backup">{t('notice.seeBackups')}</a>
    )
  );
}

export function LanguageNotice(): ReactNode {
  const failed = useStore(speech, (now) => now.failed);
  return failed && <Notice text={t('notice.language', { name: LANGUAGES[failed] })} />;
}

/** What the player should know between runs. It is never shown during one. */
export function Notices(): ReactNode {
  const storageError = useArcade((arcade) => arcade.storageError);
  const readErrors = useArcade((arcade) => arcade.readErrors);
  const progressError = useArcade((arcade) => arcade.progressError);
  const applyUpdate = useArcade((arcade) => arcade.applyUpdate);
  const replaysDropped = useArcade((arcade) => arcade.replaysDropped);
  const othersThatAre = (kind: ReadError): number =>
    readErrors.filter((readError) => readError === kind).length - Number(progressError === kind);
  const [damaged, newer] = [othersThatAre('damaged'), othersThatAre('newer')];

  return (
    <div className="notices">
      {storageError && (
        <Notice text={t(`notice.${storageError}`)}>
          <BackupsLink />
        </Notice>
      )}
      {replaysDropped > 0 && !storageError && (
        <Notice text={t('notice.replaysDropped', { count: replaysDropped })}>
          <BackupsLink />
        </Notice>
      )}
      {!storageError && <KeepingNotice />}
      <LanguageNotice />
      {progressError && (
        <Notice text={t('notice.progress', { cause: progressError })}>
          {progressError === 'damaged' && <BackupsLink />}
        </Notice>
      )}
      {damaged > 0 && (
        <Notice text={t('notice.damaged', { count: damaged })}>
          <BackupsLink />
        </Notice>
      )}
      {newer > 0 && <Notice text={t('notice.newer', { count: newer })} />}
      {applyUpdate && (
        <Notice text={t(storageError ? 'notice.updateAtRisk' : 'notice.update')}>
          <button type="button" className="button small" onClick={applyUpdate}>
            {t('notice.apply')}
          </button>
        </Notice>
      )}
    </div>
  );
}
