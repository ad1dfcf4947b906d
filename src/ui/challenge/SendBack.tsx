import { useEffect, useRef, useState, type ReactNode } from 'react';
import { modeOf } from '../../core/cabinet';
import type { Status } from '../../core/game';
import type { RunSpec } from '../../runtime/runSpec';
import type { Rivalry } from '../../scores/rivalry';
import type { SavedRun } from '../../scores/savedRun';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { IconLabel } from '../parts/Icon';
import { PlayForRecord } from './PlayForRecord';
import { Share } from './Share';

interface Props {
  spec: RunSpec;
  run: SavedRun;
  status: Status;
  /** With this run's race counted. */
  rivalry: Rivalry;
  /** After a race, the ways to reply show once one is asked for. */
  isOpen: boolean;
  onOpen: () => void;
}

/** Replies with the tally: after a race, with that run or with one on a new seed. */
export function SendBack({ spec, run, status, rivalry, isOpen, onOpen }: Props): ReactNode {
  const { cabinet, setup, rival } = spec;
  const startRun = useArcade((arcade) => arcade.startRun);
  const isChoosing = isOpen && rival !== undefined;
  // A new name makes what was sent out of date.
  const [sentAs, setSentAs] = useState<string | null>(null);
  const isSent = sentAs === run.name;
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
  // A new challenge is an ordinary run, so it needs a mode with tables.
  const mode = modeOf(cabinet, setup.mode).isUnlisted ? cabinet.modes[0].id : setup.mode;
  const reply = { tally: rivalry.tally, answers: rival?.score };
  return (
    <>
      <Share
        {...{ run, cabinet, status, reply }}
        ref={answer}
        className="button primary"
        label={t(isSent ? 'reply.again' : rival ? 'reply.thisRun' : 'reply')}
        onSent={() => setSentAs(run.name)}
        data-first
      />
      {isSent && <PlayForRecord {...{ cabinet, mode }} />}
      {rival && !isSent && (
        <button
          type="button"
          className="button step"
          onClick={() => startRun({ cabinet, rivalry, mode, startsAtOnce: true })}
        >
          <IconLabel name="play">{t('reply.newRun')}</IconLabel>
        </button>
      )}
    </>
  );
}
