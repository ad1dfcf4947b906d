import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import type { AttractSession } from '../../runtime/replay/attract';
import { ErrorBoundary } from '../errors/ErrorBoundary';
import { onDemand } from '../parts/onDemand';
import { usePreferences } from '../usePreferences';
import './Backdrop.css';

const AttractCanvas = onDemand(() => import('./AttractCanvas'));

interface Props {
  cabinet: Cabinet;
  /** A bot plays on it, unless motion is reduced. */
  isLively: boolean;
}

/** The game's scenery behind the shell's screens. They work without it, so it fails silently. */
export function Backdrop({ cabinet, isLively }: Props): ReactNode {
  const fieldArea = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<AttractSession | null>(null);
  const [isWanted, setIsWanted] = useState(false);
  const { reducesMotion } = usePreferences();
  const isStill = reducesMotion || !isLively;

  useEffect(() => session?.setStill(isStill), [session, isStill]);

  useEffect(() => {
    // The second frame comes once the screen in front has been painted.
    let request = requestAnimationFrame(() => {
      request = requestAnimationFrame(() => setIsWanted(true));
    });
    return () => cancelAnimationFrame(request);
  }, []);

  return (
    <div
      className="backdrop"
      ref={fieldArea}
      data-shown={session !== null}
      data-picker={!!cabinet.difficulties}
    >
      <ErrorBoundary key={cabinet.id} fallback={() => null}>
        {isWanted && <AttractCanvas {...{ cabinet, fieldArea }} onSession={setSession} />}
      </ErrorBoundary>
    </div>
  );
}
