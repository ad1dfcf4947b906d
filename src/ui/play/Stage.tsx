import {
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
  type Ref,
  type RefObject,
} from 'react';
import type { Cabinet } from '../../core/game';
import type { Progress } from '../../runtime/run';
import type { Session, SessionOptions } from '../../runtime/session';
import { useFittings } from '../context';
import { SignboardContext } from './Banner';
import { GameCanvas } from './GameCanvas';
import { Readouts } from './Readouts';

interface Props<Started extends Session> {
  cabinet: Cabinet;
  start: (venue: SessionOptions) => Started;
  onSession: (session: Started | null) => void;
  progress: Progress | null;
  /** Present for live play, where the field takes input. */
  field?: {
    ref: RefObject<HTMLDivElement | null>;
    label: string;
    takesKeys: boolean;
    hidesPointer: boolean;
  };
  isInert?: boolean;
  ref?: Ref<HTMLDivElement>;
  /** Over the field, beside it, and in the corner. */
  overlay: ReactNode;
  aside: ReactNode;
  tools: ReactNode;
}

/** Lays out the field and its readouts, for live play and replays alike. */
export function Stage<Started extends Session>(props: Props<Started>): ReactNode {
  const { cabinet, start, onSession, progress, field, isInert, ref } = props;
  const { info } = cabinet;
  const { inspector } = useFittings();
  const ownArea = useRef<HTMLDivElement>(null);
  const mascot = useRef<HTMLDivElement>(null);
  const fieldArea = field?.ref ?? ownArea;
  const [session, setSession] = useState<Started | null>(null);
  const [signboard, setSignboard] = useState<HTMLElement | null>(null);
  const { scheme } = info.controls;
  const shape: CSSProperties & { '--shape': number } = {
    '--shape': info.field.width / info.field.height,
  };

  useLayoutEffect(() => session?.remeasure());

  function adopt(started: Started | null): void {
    inspector.watch(started);
    setSession(started);
    onSession(started);
  }

  return (
    <div
      ref={ref}
      className={`stage readouts-${info.readouts}`}
      style={shape}
      data-scheme={field && scheme}
      inert={isInert}
    >
      <h1 className="unseen">{info.title}</h1>
      <div
        ref={fieldArea}
        className="field-area"
        data-hides-pointer={field?.hidesPointer}
        {...(field && {
          role: 'application',
          'aria-label': field.label,
          tabIndex: field.takesKeys ? 0 : -1,
        })}
      >
        <GameCanvas {...{ cabinet, fieldArea, mascot, start }} onSession={adopt} />
      </div>
      <div className="overlay">
        <SignboardContext value={signboard}>
          {progress ? props.overlay : <p className="loading">Loading…</p>}
        </SignboardContext>
      </div>
      <div className="scoreboard">
        {info.readouts === 'beside' && (
          <div className="mascot" ref={mascot}>
            {scheme === 'steering' && <div className="signboard" ref={setSignboard} />}
          </div>
        )}
        <Readouts readouts={progress?.status.readouts ?? []} />
      </div>
      <div className="aside">{props.aside}</div>
      <div className="tools">{props.tools}</div>
    </div>
  );
}
