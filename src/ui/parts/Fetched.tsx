import { type ReactNode } from 'react';
import { isLoadFailure, useExplanation } from '../loadFailure';
import { ErrorBoundary } from './ErrorBoundary';

interface Props {
  /** What is being fetched, for the message if it fails. */
  name: string;
  children: ReactNode;
}

function Failure({ name, error }: { name: string; error: unknown }): ReactNode {
  const explanation = useExplanation(error);
  const what = isLoadFailure(error) ? 'could not be loaded' : 'stopped working';
  const text = `${name} ${what}. ${explanation} After this run, reload to try again.`;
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
