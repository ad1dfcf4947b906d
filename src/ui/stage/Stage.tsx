import { useRef, type CSSProperties, type ReactNode, type RefObject } from 'react';
import { modeOf, type Cabinet } from '../../core/cabinet';
import type { Banner } from '../../core/game';
import type { Scheme } from '../../input/scheme';
import { SCHEMES } from '../../input/schemes/index';
import type { Report } from '../../runtime/playback';
import { wordsOf } from '../../text/translate';
import { Loading } from '../parts/Loading';
import { BannerText } from './BannerText';
import { Readouts } from './Readouts';
import './Scoreboard.css';
import './Stage.css';

/** The elements that the canvas measures and listens to. */
export type StageRefs = Record<
  'root' | 'fieldArea' | 'mascot' | 'tray' | 'steeringPlace',
  RefObject<HTMLDivElement | null>
>;

export function useStageRefs(): StageRefs {
  return {
    root: useRef(null),
    fieldArea: useRef(null),
    mascot: useRef(null),
    tray: useRef(null),
    steeringPlace: useRef(null),
  };
}

interface Props {
  cabinet: Cabinet;
  mode: string;
  report: Report | null;
  refs: StageRefs;
  canvas: ReactNode;
  /** Present for live play, where the field takes input. */
  field?: { label: string; takesInput: boolean };
  isCovered?: boolean;
  banner: Banner | undefined;
  toBeat?: ReactNode;
  /** In place of all but the tools. */
  cover?: ReactNode;
  /** Over the field, beside it, and in the corner. */
  overlay?: ReactNode;
  aside: ReactNode;
  tools: ReactNode;
  /** It finds a place of its own, clear of the field. */
  toast?: ReactNode;
}

export function schemeOf(cabinet: Cabinet, mode: string, report: Report | null): Scheme {
  return SCHEMES[report?.status.scheme ?? modeOf(cabinet, mode).schemes[0]];
}

/** The layout suits all of a mode's schemes at once, so that the field never moves in mid-run. */
export function hasDragging(cabinet: Cabinet, mode: string): boolean {
  return modeOf(cabinet, mode).schemes.some((id) => SCHEMES[id].drags);
}

/** Lays out the field and its readouts, for live play and replays alike. */
export function Stage(props: Props): ReactNode {
  const { cabinet, mode, report, field, banner } = props;
  const { root, fieldArea, mascot, tray, steeringPlace } = props.refs;
  const words = wordsOf(cabinet, mode);
  const { cursor, id: scheme } = schemeOf(cabinet, mode, report);
  const drags = hasDragging(cabinet, mode);
  const hasMascot = cabinet.readouts === 'beside';
  // A map is studied before play begins, so no banner lies on it.
  const isBannerAside = drags && hasMascot;
  const bannerText = banner && <BannerText {...{ banner, words }} isCompact={isBannerAside} />;
  const signboard = isBannerAside && <div className="signboard">{bannerText}</div>;
  // In untimed play and in replays the hand is on buttons, so those get the room under the field.
  const isHandsOn = field?.takesInput;
  const isSteered = isHandsOn && modeOf(cabinet, mode).schemes.every((id) => SCHEMES[id].drags);
  const hasAction = isHandsOn && report?.status.secondAction;
  const trayPlace = <div className="tray" ref={tray} />;
  const classes = [
    'stage',
    `readouts-${cabinet.readouts}`,
    field && 'live',
    drags && 'drags',
    isSteered && 'steered',
    isHandsOn && 'hands-on',
    hasAction && 'has-action',
    signboard && banner?.detail && 'has-sign',
  ];
  const shape: CSSProperties & { '--shape': number } = {
    '--shape': cabinet.field.width / cabinet.field.height,
  };

  return (
    <div
      ref={root}
      className={classes.filter(Boolean).join(' ')}
      style={shape}
      data-plays={field && ''}
      data-scheme={scheme}
      data-phase={report?.phase}
      data-covered={props.isCovered || undefined}
    >
      <h1 className="unseen">{words('title')}</h1>
      {props.cover}
      <div
        ref={fieldArea}
        className="field-area"
        {...(field && {
          role: 'application',
          'aria-label': field.label,
          tabIndex: field.takesInput ? 0 : -1,
          style: field.takesInput ? { cursor } : undefined,
        })}
      >
        {props.canvas}
      </div>
      <div className="overlay">
        {!isBannerAside && bannerText}
        {report ? props.overlay : <Loading />}
      </div>
      <div className="scoreboard">
        {hasMascot && (
          <div className="mascot" ref={mascot}>
            {!banner?.detail && signboard}
          </div>
        )}
        {banner?.detail && signboard}
        <Readouts readouts={report?.status.readouts ?? []} words={words} toBeat={props.toBeat} />
        {hasMascot && modeOf(cabinet, mode).hasTray && trayPlace}
      </div>
      {!hasMascot && trayPlace}
      <div className="aside">
        {props.aside}
        {drags && field && <div className="steering-place" ref={steeringPlace} />}
      </div>
      <div className="tools">{props.tools}</div>
      {props.toast}
    </div>
  );
}
