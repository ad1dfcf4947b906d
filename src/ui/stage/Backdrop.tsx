import { useEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { newSetup, type Cabinet } from '../../core/cabinet';
import { startAttract, type AttractSession } from '../../runtime/replay/attract';
import type { SessionOptions } from '../../runtime/session';
import { ErrorBoundary } from '../errors/ErrorBoundary';
import { usePreferences } from '../usePreferences';
import { useSession } from './useSession';
import './Backdrop.css';

interface Props {
  cabinet: Cabinet;
  /** A bot plays on it, unless motion is reduced. */
  isLively: boolean;
}

interface CanvasProps {
  cabinet: Cabinet;
  fieldArea: RefObject<HTMLElement | null>;
  onSession: (session: AttractSession | null) => void;
}

function AttractCanvas({ cabinet, fieldArea, onSession }: CanvasProps): ReactNode {
  const setup = newSetup(cabinet, cabinet.dailyMode, 0);
  const start = (options: SessionOptions): AttractSession =>
    startAttract(options, Date.now() % 1e9);
  const canvas = useSession({ cabinet, setup, fieldArea, start, onSession });
  return <canvas ref={canvas} className="scenery" aria-hidden="true" />;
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
    <div className="backdrop" ref={fieldArea} data-shown={session !== null}>
      <ErrorBoundary key={cabinet.id} fallback={() => null}>
        {isWanted && <AttractCanvas {...{ cabinet, fieldArea }} onSession={setSession} />}
      </ErrorBoundary>
    </div>
  );
}
