import type { ReactNode, RefObject } from 'react';
import { newSetup, type Cabinet } from '../../core/cabinet';
import { startAttract, type AttractSession } from '../../runtime/replay/attract';
import type { SessionOptions } from '../../runtime/session';
import { useSession } from './useSession';

interface Props {
  cabinet: Cabinet;
  fieldArea: RefObject<HTMLElement | null>;
  onSession: (session: AttractSession | null) => void;
}

export default function AttractCanvas({ cabinet, fieldArea, onSession }: Props): ReactNode {
  const setup = newSetup(cabinet, cabinet.dailyMode, 0);
  const start = (options: SessionOptions): AttractSession =>
    startAttract(options, Date.now() % 1e9);
  const canvas = useSession({ cabinet, setup, fieldArea, start, onSession });
  return <canvas ref={canvas} className="scenery" aria-hidden="true" />;
}
