import type { ReactNode } from 'react';
import { Page } from '../parts/Page';

export function FailureScreen({ error }: { error: unknown }): ReactNode {
  return (
    <Page title="That didn’t load">
      <div className="centred">
        <p>Part of the arcade could not be loaded. Check your connection.</p>
        <small>{error instanceof Error ? error.message : String(error)}</small>
        {/* Browsers remember a failed import until the page is loaded again. */}
        <button type="button" className="button primary" onClick={() => location.reload()}>
          Try again
        </button>
      </div>
    </Page>
  );
}
