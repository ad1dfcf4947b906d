import { useEffect, useEffectEvent, useRef, useState, type ReactNode, type RefObject } from 'react';
import type { Cabinet } from '../../core/game';
import { loadGame } from '../../runtime/loadGame';
import type { Session, SessionOptions } from '../../runtime/session';
import { useFittings } from '../context';
import { usePreferences } from '../usePreferences';

type Startable = Pick<Session, 'configure' | 'stop'>;

interface Props<Started extends Startable> {
  cabinet: Cabinet;
  /** The element that the field is fitted into, and the mascot's place, if it has one. */
  fieldArea: RefObject<HTMLElement | null>;
  mascot?: RefObject<HTMLElement | null>;
  /** Called once, when the game has loaded. For another run, give the canvas another `key`. */
  start: (venue: SessionOptions) => Started;
  onSession: (session: Started | null) => void;
}

/**
 * Where React ends: it loads a game, starts the frame loop, and stops it on the way out.
 * The loop draws on the canvas directly, so a frame never causes a render.
 */
export function GameCanvas<Started extends Startable>(props: Props<Started>): ReactNode {
  const { cabinet, fieldArea, mascot } = props;
  const { sound } = useFittings();
  const preferences = usePreferences();
  const canvas = useRef<HTMLCanvasElement>(null);
  const session = useRef<Started | null>(null);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);

  const start = useEffectEvent((venue: Omit<SessionOptions, 'preferences'>) =>
    props.start({ ...venue, preferences }),
  );
  const report = useEffectEvent((started: Started | null) => {
    session.current = started;
    props.onSession(started);
  });

  useEffect(() => {
    let isWanted = true;
    const onFailure = (error: unknown): void => setFailure({ error });

    async function open(): Promise<void> {
      const kit = await loadGame(cabinet);
      if (!isWanted || !canvas.current || !fieldArea.current) return;
      const surface = {
        canvas: canvas.current,
        fieldArea: fieldArea.current,
        mascot: mascot?.current ?? null,
      };
      report(start({ surface, kit, sound, onFailure }));
    }

    open().catch(onFailure);
    return () => {
      isWanted = false;
      session.current?.stop();
      report(null);
    };
  }, [cabinet, fieldArea, mascot, sound]);

  useEffect(() => session.current?.configure(preferences), [preferences]);

  if (failure) throw failure.error;
  return <canvas ref={canvas} className="scenery" aria-hidden="true" />;
}
