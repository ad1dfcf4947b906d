import { useEffect, useRef, useState, type ReactNode } from 'react';
import { findCause, isLoadFailure, useExplanation } from '../loadFailure';
import { Page } from '../parts/Page';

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
    setRetryNote('Trying…');
    if (isLoad && (await findCause()) === 'unreachable') setRetryNote('Still out of reach.');
    else if (isShown.current) location.reload();
  }

  return (
    <Page title={isLoad ? 'That didn’t load' : 'Something went wrong'}>
      <div className="centred">
        <p aria-live="polite">
          {isLoad ? 'Part of the arcade could not be loaded.' : 'This screen stopped working.'}{' '}
          <span key={explanation}>{explanation}</span>
        </p>
        <small>{error instanceof Error ? error.message : String(error)}</small>
        <button type="button" className="button primary" onClick={() => void retry()}>
          Try again
        </button>
        <output>{retryNote}</output>
      </div>
    </Page>
  );
}
