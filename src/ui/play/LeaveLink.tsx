import type { ReactNode } from 'react';
import { isChord } from '../../runtime/devices/keys';

interface Props {
  to: string;
  isBack?: true;
  children: ReactNode;
}

/** Leaves a run and takes its place in the history, so that Back does not start another. */
export function LeaveLink({ to, isBack, children }: Props): ReactNode {
  return (
    <a
      className="button"
      href={to}
      data-back={isBack}
      onClick={(event) => {
        if (isChord(event)) return;
        event.preventDefault();
        location.replace(to);
      }}
    >
      {children}
    </a>
  );
}
