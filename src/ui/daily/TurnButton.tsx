import type { ReactNode } from 'react';
import { Icon } from '../parts/Icon';

interface Props {
  label: string;
  isForward?: boolean;
  /** At the end of its way it stays where it is, so that focus is not lost. */
  onTurn: (() => void) | false;
}

export function TurnButton({ label, isForward, onTurn }: Props): ReactNode {
  return (
    <button
      type="button"
      className={isForward ? 'button round date-turn forward' : 'button round date-turn'}
      aria-label={label}
      aria-disabled={!onTurn}
      onClick={onTurn || undefined}
    >
      <Icon name="back" />
    </button>
  );
}
