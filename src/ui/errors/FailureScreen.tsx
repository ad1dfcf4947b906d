import { useEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '../../text/translate';
import { Page } from '../parts/Page';
import { findCause, isLoadFailure, useExplanation } from './loadFailure';

export function FailureScreen({ error }: { error: unknown }): ReactNode {
  const isLoad = isLoadFailure(error);
  const explanation = useExplanation(error);
  const [retryNote, setRetryNote] = useState('');
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  // Browsers remember a failed import until the page is loaded again. But with the site out of
  // reach, a reload would swap the games that still work for the browser's error page.
  async function retry(): Promise<void> {
    setRetryNote(t('failure.trying'));
    if (isLoad && (await findCause()) === 'unreachable')
      setRetryNote(t('failure.stillUnreachable'));
    else if (isShown.current) location.reload();
  }

  return (
    <Page title={isLoad ? t('failure.notLoaded.title') : t('failure.broken.title')}>
      <div className="centred">
        <p aria-live="polite">
          <span>{isLoad ? t('failure.notLoaded') : t('failure.broken')}</span>{' '}
          <span key={explanation}>{explanation}</span>
        </p>
        <small>{error instanceof Error ? error.message : String(error)}</small>
        <button type="button" className="button primary" onClick={() => void retry()}>
          {t('failure.retry')}
        </button>
        <output>{retryNote}</output>
      </div>
    </Page>
  );
}
