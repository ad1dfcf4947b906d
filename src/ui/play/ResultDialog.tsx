import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import { EFFECTS } from '../../audio/effects';
import type { Ending } from '../../core/game';
import { isComposing } from '../../input/keyBindings';
import { readOut } from '../../store/narration';
import type { Ticket } from '../../store/runSlice';
import { verdictOn, type Verdict } from '../../store/verdict';
import { LONGEST_NAME, type SavedRun } from '../../storage/savedRun';
import trophy from '../art/trophy.svg';
import { useArcade, useFittings } from '../context';
import { leaveTo } from '../navigation/history';
import { Dialog } from '../parts/Dialog';
import { Fetched } from '../parts/Fetched';
import { MEDAL_PICTURES } from '../parts/medalPictures';
import { Notices } from '../parts/Notices';
import { onDemand } from '../parts/onDemand';
import { PlayerName } from '../parts/PlayerName';
import { addressOf } from '../routes';
import { useToday } from '../useToday';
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

function NameField({ run }: { run: SavedRun }): ReactNode {
  const id = useId();
  // The remembered name can change in another tab; this run's does not.
  const [name, setName] = useState(run.name);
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
        onChange={({ target }) => {
          setName(target.value);
          nameRun(target.value);
        }}
        translate="no"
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

function raceTitle(winner: NonNullable<Verdict['winner']>, rival: ReactNode): ReactNode {
  if (winner === 'neither') return <span>A tie with {rival}</span>;
  return winner === 'player' ? <span>You beat {rival}!</span> : <span>{rival} wins</span>;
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
  const days = useArcade((arcade) => arcade.days);
  const past = { runs, days, today: useToday() };
  const { rival } = ticket;
  const { isRecord, comparison, note, medal, winner } = verdictOn(run, past, info, rival);
  const score = info.showScore(run.result.score);
  const isHappy = winner ? winner !== 'rival' : run.result.outcome === 'won' || isRecord;
  const picture = (isHappy && info.pictures.won) || info.pictures.lost;
  const hasScored = run.result.score > 0;
  useLatePressGuard(isSettled, onLatePress);
  useDialogKeys(info.controls, {
    quit: () => leaveTo(addressOf(info)),
    press: isSettled ? onAgain : onLatePress,
  });

  const announce = useEffectEvent(() => {
    const words = [
      ending.cause,
      `Score ${score}.`,
      rival && `${rival.name} scored ${info.showScore(rival.score)}.`,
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
      title={rival && winner ? raceTitle(winner, <PlayerName name={rival.name} />) : ending.title}
      picture={picture}
      className={isRecord ? 'result record' : 'result'}
    >
      <div className="outcome">
        <p>{ending.cause}</p>
        <p className="final-score">
          {isRecord && <img src={trophy} alt="" />}
          <strong>
            <small>{rival ? 'You' : 'Score'}</small> <span>{score}</span>
          </strong>
          {rival && (
            <strong>
              <small>
                <PlayerName name={rival.name} />
              </small>{' '}
              <span>{info.showScore(rival.score)}</span>
            </strong>
          )}
          {medal && <img src={MEDAL_PICTURES[medal]} alt={`${medal} medal`} />}
        </p>
        <p>
          {isRecord && <mark>New record!</mark>} <span>{comparison}</span>{' '}
          {note && <small>{note}</small>}
        </p>
        <Readouts readouts={ending.facts} />
      </div>
      <div className="next">
        {hasScored && <NameField run={run} />}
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
          <a className="button" href={addressOf(info, 'scores')} data-leaves>
            High Scores
          </a>
          <a className="button" href={addressOf(info)} data-back>
            Exit
          </a>
          {hasScored && (
            <Fetched name="Sharing">
              <Share key={run.name} run={run} info={info} />
            </Fetched>
          )}
        </div>
        <Notices />
      </div>
    </Dialog>
  );
}
