import { useEffect, useEffectEvent, useId, type ReactNode } from 'react';
import { EFFECTS } from '../../audio/effects';
import type { Ending } from '../../core/game';
import { isComposing } from '../../runtime/devices/keys';
import { readOut } from '../../store/narration';
import type { Ticket } from '../../store/runSlice';
import { verdictOn } from '../../store/verdict';
import { LONGEST_NAME, type SavedRun } from '../../storage/savedRun';
import trophy from '../art/trophy.svg';
import { useArcade, useFittings } from '../context';
import { Dialog } from '../parts/Dialog';
import { Fetched } from '../parts/Fetched';
import { MEDAL_PICTURES } from '../parts/medalPictures';
import { Notices } from '../parts/Notices';
import { onDemand } from '../parts/onDemand';
import { addressOf } from '../routes';
import { LeaveLink } from './LeaveLink';
import { Readouts } from './Readouts';
import { useDialogKeys } from './useDialogKeys';
import { useLatePressGuard } from './useLatePressGuard';

const Share = onDemand(
  () => import('../sharing/Share'),
  <span className="button" aria-hidden="true">
    Share
  </span>,
);

interface Props {
  ticket: Ticket;
  run: SavedRun;
  ending: Ending;
  isSettled: boolean;
  onLatePress: () => void;
  onAgain: () => void;
  onSameAgain: () => void;
}

function NameField(): ReactNode {
  const id = useId();
  const name = useArcade((arcade) => arcade.settings.name);
  const nameRun = useArcade((arcade) => arcade.nameRun);
  return (
    <div className="name-field">
      <label htmlFor={id}>Name</label>
      <input
        id={id}
        type="text"
        dir="auto"
        autoComplete="off"
        placeholder="optional"
        maxLength={LONGEST_NAME}
        value={name}
        onChange={(event) => nameRun(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return;
          event.preventDefault();
          event.currentTarget
            .closest('dialog')
            ?.querySelector<HTMLElement>('[data-first]')
            ?.focus();
        }}
      />
    </div>
  );
}

export function ResultDialog({
  ticket,
  run,
  ending,
  isSettled,
  onLatePress,
  onAgain,
  onSameAgain,
}: Props): ReactNode {
  const { info } = ticket.cabinet;
  const { store, sound } = useFittings();
  const runs = useArcade((arcade) => arcade.runs);
  const { isRecord, comparison, note, medal } = verdictOn(run, runs, info, ticket.rival);
  const score = info.showScore(run.result.score);
  const picture =
    ((run.result.outcome === 'won' || isRecord) && info.pictures.won) || info.pictures.lost;
  const hasScored = run.result.score > 0;
  useLatePressGuard(isSettled, onLatePress);
  useDialogKeys(info.controls, {
    quit: () => location.replace(addressOf(info)),
    press: isSettled ? onAgain : onLatePress,
  });

  const announce = useEffectEvent(() => {
    const words = [
      ending.cause,
      `Score ${score}.`,
      isRecord && 'New record!',
      comparison,
      ...readOut(ending.facts),
    ];
    store.getState().announce(words.filter(Boolean).join(' '));
  });
  useEffect(() => announce(), []);

  useEffect(() => {
    if (isSettled && isRecord) sound.play(EFFECTS.record);
  }, [isSettled, isRecord, sound]);

  return (
    <Dialog
      title={ending.title}
      picture={picture}
      className={isRecord ? 'result record' : 'result'}
    >
      <div className="outcome">
        <p>{ending.cause}</p>
        <p className="final-score">
          {isRecord && <img src={trophy} alt="" />}
          <strong>
            <small>Score</small> {score}
          </strong>
          {medal && <img src={MEDAL_PICTURES[medal]} alt={`${medal} medal`} />}
        </p>
        <p>
          {isRecord && <mark>New record!</mark>} {comparison} {note && <small>{note}</small>}
        </p>
        <Readouts readouts={ending.facts} />
      </div>
      <div className="next">
        {hasScored && <NameField />}
        <div className="actions">
          <button
            type="button"
            className="button primary"
            data-first
            aria-disabled={!isSettled}
            onClick={onAgain}
          >
            {info.labels.again}
          </button>
          {info.labels.sameAgain && ticket.origin !== 'daily' && !ticket.rival && (
            <button type="button" className="button" onClick={onSameAgain}>
              {info.labels.sameAgain}
            </button>
          )}
          <LeaveLink to={addressOf(info, 'scores')}>High Scores</LeaveLink>
          <LeaveLink to={addressOf(info)} isBack>
            Exit
          </LeaveLink>
          {hasScored && (
            <Fetched name="Sharing">
              <Share run={run} info={info} />
            </Fetched>
          )}
        </div>
        <Notices />
      </div>
    </Dialog>
  );
}
