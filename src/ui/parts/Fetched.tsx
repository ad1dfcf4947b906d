import { type ReactNode } from 'react';
import { ErrorBoundary } from './ErrorBoundary';

interface Props {
  /** What is being fetched, for the message if it fails. */
  name: string;
  children: ReactNode;
}

/** Holds an on-demand part of a dialog. If the part fails to load, the run behind it is unharmed. */
export function Fetched({ name, children }: Props): ReactNode {
  return (
    <ErrorBoundary
      fallback={() => <small>{name} could not be loaded. Reload the page to try again.</small>}
    >
      {children}
    </ErrorBoundary>
  );
}
