import { useEffect, useRef, useState, type ReactNode } from 'react';
import { startOf } from '../../core/cabinet';
import { modeToReplyIn, soloRun } from '../../controller/requests';
import type { Status } from '../../core/game';
import type { Rivalry } from '../../scores/rivalry';
import type { Run } from '../../scores/run';
import type { SavedRun } from '../../scores/savedRun';
import { t } from '../../text/translate';
import { useServices } from '../context';
import { IconLabel } from '../parts/Icon';
import { PlayForRecord } from './PlayForRecord';
import { Share } from './Share';

interface Props {
  run: Run;
  saved: SavedRun;
  status: Status;
  /** With this run's race counted. */
  rivalry: Rivalry;
  /** After a race, the ways to reply show once one is asked for. */
  isOpen: boolean;
  onOpen: () => void;
}

/** Replies with the tally: after a race, with that run or with one on a new seed. */
export function SendBack({ run, saved, status, rivalry, isOpen, onOpen }: Props): ReactNode {
  const { cabinet } = run;
  const { rival } = saved;
  const { store, controller } = useServices();
  const isChoosing = isOpen && rival !== undefined;
  // A new name makes what was sent out of date.
  const [sentAs, setSentAs] = useState<string | null>(null);
  const isSent = sentAs === saved.name;
  const answer = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isChoosing) answer.current?.focus();
  }, [isChoosing]);

  if (!isOpen) {
    return (
      <button type="button" className="button primary" data-first onClick={onOpen}>
        <IconLabel name="share">{t('reply')}</IconLabel>
      </button>
    );
  }
  const mode = modeToReplyIn(run);
  const reply = { tally: rivalry.tally, answers: rival?.score };
  return (
    <>
      <Share
        {...{ cabinet, status, reply }}
        run={saved}
        ref={answer}
        className="button primary"
        label={t(isSent ? 'reply.again' : rival ? 'reply.thisRun' : 'reply')}
        onSent={() => {
          setSentAs(saved.name);
          store.getState().closeChallenge(rivalry.challenge);
        }}
        data-first
      />
      {isSent && <PlayForRecord {...{ cabinet, mode }} />}
      {rival && !isSent && (
        <button
          type="button"
          className="button step"
          onClick={() =>
            controller.start(
              soloRun(store.getState(), cabinet, mode, {
                start: startOf(run.setup.parameters),
                rivalry: { ...rivalry, isClosed: undefined },
              }),
            )
          }
        >
          <IconLabel name="play">{t('reply.newRun')}</IconLabel>
        </button>
      )}
    </>
  );
}
