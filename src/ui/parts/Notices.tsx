import { useEffect, type ReactNode } from 'react';
import { counted } from '../../core/words';
import type { Trouble } from '../../storage/shelf';
import { useArcade } from '../context';

const TROUBLES: Readonly<Record<Trouble, string>> = {
  blocked: 'This browser is blocking storage, so scores are not being kept after this visit.',
  full: 'This browser’s storage is full, so new scores are not being kept after this visit.',
};

function Notice({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  const announceOnce = useArcade((arcade) => arcade.announceOnce);
  useEffect(() => announceOnce(text), [announceOnce, text]);
  return (
    <p className="notice">
      <span>{text}</span> {children}
    </p>
  );
}

/** What the player should know between runs. It is never shown during one. */
export function Notices(): ReactNode {
  const trouble = useArcade((arcade) => arcade.trouble);
  const flaws = useArcade((arcade) => arcade.flaws);
  const applyUpdate = useArcade((arcade) => arcade.applyUpdate);
  const damaged = flaws.filter((flaw) => flaw === 'damaged').length;
  const newer = flaws.length - damaged;
  const backups = <a href="#/backup">See Backups.</a>;
  const scores = trouble
    ? 'Export a backup first, to keep this visit’s scores.'
    : 'Your scores will stay.';

  return (
    <div className="notices">
      {trouble && <Notice text={TROUBLES[trouble]}>{backups}</Notice>}
      {damaged > 0 && (
        <Notice text={`Skipped ${counted(damaged, 'damaged record')}. Nothing was overwritten.`}>
          {backups}
        </Notice>
      )}
      {newer > 0 && (
        <Notice
          text={`Skipped ${counted(newer, 'record')} from a newer version. Nothing was overwritten.`}
        />
      )}
      {applyUpdate && (
        <Notice text={`A new version is ready. ${scores}`}>
          <button type="button" className="button small" onClick={applyUpdate}>
            Update
          </button>
        </Notice>
      )}
    </div>
  );
}
