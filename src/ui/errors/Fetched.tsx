import type { ReactNode } from 'react';
import { sentences, t } from '../../text/translate';
import { ErrorBoundary } from './ErrorBoundary';
import { isLoadFailure, useExplanation } from './loadFailure';

interface Props {
  /** What is being fetched, for the message if it fails. */
  name: string;
  children: ReactNode;
}

function Failure({ name, error }: { name: string; error: unknown }): ReactNode {
  const explanation = useExplanation(error);
  const what = t(isLoadFailure(error) ? 'failure.partNotLoaded' : 'failure.partBroken', { name });
  const text = sentences(what, explanation, t('failure.reloadLater'));
  return <small key={text}>{text}</small>;
}

/** Holds an on-demand part of a dialog. If the part fails to load, the run behind it is unharmed. */
export function Fetched({ name, children }: Props): ReactNode {
  return (
    <ErrorBoundary fallback={(error) => <Failure name={name} error={error} />}>
      {children}
    </ErrorBoundary>
  );
}
