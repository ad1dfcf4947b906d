import { useId, type ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import { openStarts } from '../../scores/laterStarts';
import { addressOfStart } from '../../store/routes';
import { wordsOf } from '../../text/translate';
import { useArcade } from '../context';

interface Props {
  cabinet: Cabinet;
  mode: string;
}

/** Nothing, until the player has opened one. */
export function LaterStarts({ cabinet, mode }: Props): ReactNode {
  const runs = useArcade((arcade) => arcade.runs);
  const starts = openStarts(runs, cabinet, mode);
  const words = wordsOf(cabinet, mode);
  const nameId = useId();
  if (starts.length === 0) return null;
  return (
    <p className="later-starts">
      <small id={nameId}>{words('name')}</small>
      {starts.map((level) => (
        <a
          key={level}
          className="button small"
          href={addressOfStart(cabinet, mode, level)}
          aria-describedby={nameId}
        >
          {words('from', { level })}
        </a>
      ))}
    </p>
  );
}
