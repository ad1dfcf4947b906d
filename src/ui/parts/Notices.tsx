import type { ReactNode } from 'react';
import { counted } from '../../core/words';
import type { Trouble } from '../../storage/shelf';
import { useArcade } from '../context';

const TROUBLES: Readonly<Record<Trouble, string>> = {
  blocked: 'This browser is blocking storage, so scores are not being kept after this visit.',
  full: 'This browser’s storage is full, so new scores are not being kept after this visit.',
};

/** What the player should know between runs. It is never shown during one. */
export function Notices(): ReactNode {
  const trouble = useArcade((arcade) => arcade.trouble);
  const flaws = useArcade((arcade) => arcade.flaws);
  const applyUpdate = useArcade((arcade) => arcade.applyUpdate);
  const damaged = flaws.filter((flaw) => flaw === 'damaged').length;
  const newer = flaws.length - damaged;
  const backups = <a href="#/backup">Backups</a>;

  return (
    <div className="notices" aria-live="polite">
      {trouble && (
        <p className="notice">
          {TROUBLES[trouble]} You can save them under {backups}.
        </p>
      )}
      {damaged > 0 && (
        <p className="notice">
          Skipped {counted(damaged, 'damaged record')}. Nothing was overwritten. See {backups}.
        </p>
      )}
      {newer > 0 && (
        <p className="notice">
          Skipped {counted(newer, 'record')} from a newer version of the arcade. Nothing was
          overwritten.
        </p>
      )}
      {applyUpdate && (
        <p className="notice">
          A new version is ready. Your scores will stay.{' '}
          <button type="button" className="button small" onClick={applyUpdate}>
            Update
          </button>
        </p>
      )}
    </div>
  );
}
