import { useEffect, useRef, type ReactNode } from 'react';
import type { Device } from '../../core/devices';
import { play, type PlaySession } from '../../runtime/live/liveSession';
import type { SessionOptions } from '../../runtime/session';
import type { Arcade } from '../../store/arcadeStore';
import type { Ticket } from '../../store/runSlice';
import { useArcade, useFittings } from '../context';
import { controlHint, startHint } from '../hints';
import { Icon } from '../parts/Icon';
import { PlayerName } from '../parts/PlayerName';
import { MuteButton } from '../parts/Tools';
import { Badges } from './Badges';
import { Banner } from './Banner';
import { Choices } from './Choices';
import { Lesson } from './Lesson';
import { Stage } from './Stage';

interface Props {
  ticket: Ticket;
  session: PlaySession | null;
  onSession: (session: PlaySession | null) => void;
  onAgain: () => void;
  onQuit: () => void;
}

function deviceInHand({ settings, device, ticket }: Arcade): Device {
  return settings.oneSwitch && ticket?.untimed ? 'switch' : device;
}

/** InputListener a ticket to the canvas, and shows what the run reports back. */
export function LiveStage({ ticket, session, onSession, onAgain, onQuit }: Props): ReactNode {
  const { cabinet, setup, untimed, rival } = ticket;
  const { info } = cabinet;
  const { store } = useFittings();
  const progress = useArcade((arcade) => arcade.progress);
  const keys = useArcade((arcade) => arcade.settings.keys);
  const device = useArcade(deviceInHand);
  const stage = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);
  // The session outlives the render that started it.
  const newRun = useRef(onAgain);
  useEffect(() => {
    newRun.current = onAgain;
  });

  const { phase, status, choices = [], resumingIn = 0, rivalScore = 0 } = progress ?? {};
  const isCovered = phase === 'paused' || phase === 'over';
  const showsChoices = untimed || choices.length > 0;
  const hint =
    untimed && device !== 'switch'
      ? 'The clock stops for each choice.'
      : controlHint(info.controls, device, keys);
  // A map must stay in sight during its countdown, so there the lesson keeps to one side.
  const isOpening = phase === 'waiting' || (status?.phase === 'countdown' && status.level === 1);
  const teachesOnField = isOpening && info.controls.scheme !== 'steering';

  useEffect(() => {
    if (isCovered) return;
    const choice = showsChoices
      ? stage.current?.querySelector<HTMLElement>('.choices button')
      : null;
    (choice ?? field.current)?.focus({ preventScroll: true });
  }, [isCovered, showsChoices]);

  function start(venue: SessionOptions): PlaySession {
    const arcade = store.getState();
    const plan = {
      setup,
      untimed,
      rival: rival?.recording,
      waitsForPress: info.waitsForPress && !ticket.startsAtOnce,
      device: deviceInHand(arcade),
      controls: stage.current ?? venue.surface.fieldArea,
    };
    const { reportProgress: onProgress, reportResult: onResult, announce: onSay } = arcade;
    return play(venue, plan, {
      onProgress,
      onResult,
      onSay,
      onStatusWanted: arcade.speakStatus,
      onQuit,
      onNewRun: () => newRun.current(),
    });
  }

  const banner =
    resumingIn > 0 ? { lead: 'Resuming in', title: String(resumingIn) } : status?.banner;
  const prompt = phase === 'waiting' && !untimed ? startHint(device, keys) : '';
  const choiceButtons = showsChoices && (
    <Choices
      controls={info.controls}
      offered={choices}
      onChoose={(index) => session?.choose(index, deviceInHand(store.getState()))}
    />
  );

  return (
    <Stage
      ref={stage}
      {...{ cabinet, start, onSession, progress }}
      isInert={isCovered}
      field={{
        ref: field,
        takesKeys: !untimed,
        label: `${info.title} field. ${info.lesson} ${hint} ${prompt}`.trim(),
        hidesPointer: info.controls.scheme === 'crosshair' && !untimed,
      }}
      overlay={
        !isCovered && (
          <>
            {phase === 'waiting' && (
              <img className="start-picture" src={info.pictures.start} alt="" />
            )}
            {prompt && <Banner title={prompt} />}
            {banner && !(untimed && phase === 'playing') && <Banner {...banner} />}
            {teachesOnField && <Lesson info={info} hint={hint} />}
            {!untimed && choiceButtons}
          </>
        )
      }
      aside={
        <>
          {rival && (
            <p className="rival card">
              <span>
                <PlayerName name={rival.name} /> <b>{info.showScore(rivalScore)}</b>
              </span>{' '}
              <span>
                You <b>{info.showScore(status?.total ?? 0)}</b>
              </span>
            </p>
          )}
          {status?.lostCause && (
            <p className="lost-cause card">
              <span>{status.lostCause}</span>{' '}
              <button type="button" className="button small" onClick={onAgain}>
                New run
              </button>
              {(device === 'keyboard' || device === 'gamepad') && (
                <small>{device === 'keyboard' ? 'Or press Backspace.' : 'Or press X.'}</small>
              )}
            </p>
          )}
          {untimed ? (
            <div className="choices-place" data-scheme={info.controls.scheme}>
              {choiceButtons}
              {isOpening && !teachesOnField && <Lesson info={info} hint={hint} />}
            </div>
          ) : (
            <Lesson
              info={info}
              hint={hint}
              isResting={teachesOnField || isCovered || Boolean(status?.lostCause)}
            />
          )}
        </>
      }
      tools={
        <>
          <Badges ticket={ticket} />
          <MuteButton />
          <button
            type="button"
            className="button round"
            aria-label="Pause"
            data-back
            onClick={() => (session ? session.pause() : onQuit())}
          >
            <Icon name="pause" />
          </button>
        </>
      }
    />
  );
}
