import { useEffect, type CSSProperties, type ReactNode } from 'react';
import { phrase } from '../../audio/notation';
import { missionById, type Mission } from '../../career/missions';
import { nextPrize } from '../../career/prizes';
import { featsOf, type Progress } from '../../career/progress';
import { ticketBalance, ticketsFrom } from '../../career/tickets';
import { clamp } from '../../core/math';
import { message } from '../../core/message';
import type { Sound } from '../../core/sound';
import { sentences, t } from '../../text/translate';
import ticket from '../art/ticket.svg';
import { useArcade, useServices } from '../context';
import { lineOfMission } from '../missions/missionText';
import { Icon } from '../parts/Icon';
import { PrizePicture } from '../prizes/PrizePicture';
import './Payout.css';

/** A dispenser's ratchet, which starts when the count does. */
const COUNTING: Sound = {
  notes: phrase('square', 0.04, '. . . . . . . . C6 . D6 . E6 . G6 . A6 . C7 . D7 . E7 . G7 -'),
  level: 0.35,
};
/** The tickets of any more are still counted. */
const MISSIONS_SHOWN = 2;

function missionsDoneBy(progress: Progress, runId: string): Mission[] {
  return featsOf(progress, 'mission').flatMap(
    ({ id, run }) => (run === runId && missionById(id)) || [],
  );
}

function wayToNextPrize(progress: Progress): string | undefined {
  const prize = nextPrize(progress);
  if (!prize) return undefined;
  const count = prize.price - ticketBalance(progress);
  return t(count > 0 ? 'payout.towards' : 'payout.enough', {
    count,
    prize: message(`prize.${prize.id}`),
  });
}

export function describePayout(progress: Progress, runId: string): string {
  const count = ticketsFrom(progress, runId);
  return count > 0 ? sentences(t('payout', { count }), wayToNextPrize(progress)) : '';
}

interface Props {
  runId: string;
  /** The run has only just ended. */
  isNew: boolean;
  isHidden?: boolean;
}

/** Counts out a run's tickets towards the next prize, and names the missions that it finished. */
export function Payout({ runId, isNew, isHidden }: Props): ReactNode {
  const { sound } = useServices();
  const progress = useArcade((arcade) => arcade.progress);
  const count = ticketsFrom(progress, runId);
  const balance = ticketBalance(progress);
  const prize = nextPrize(progress);
  const shareOf = (tickets: number): string =>
    `${100 * clamp(tickets / (prize?.price ?? 1), 0, 1)}%`;
  const style: CSSProperties & Record<`--${string}`, string | number> = {
    '--tickets': count,
    '--before': shareOf(balance - count),
    '--after': shareOf(balance),
  };

  const isCounted = isNew && count > 0;
  useEffect(() => {
    if (isCounted) sound.play(COUNTING);
  }, [isCounted, sound]);

  if (isHidden) return null;
  return (
    <div className="payout" style={style}>
      <p>
        <img src={ticket} alt="" width={72} height={52} />
        <b className="count" aria-hidden="true" />
        <span className="unseen">{t('payout', { count })}</span>
        {prize && (
          <>
            <span className="roll" />
            <PrizePicture prize={prize} /> <small>{wayToNextPrize(progress)}</small>
          </>
        )}
      </p>
      {missionsDoneBy(progress, runId)
        .slice(0, MISSIONS_SHOWN)
        .map((mission) => (
          <small key={mission.id} className="done">
            <Icon name="tick" /> <span className="unseen">{t('payout.mission')}</span>{' '}
            <span>{lineOfMission(mission)}</span>
          </small>
        ))}
    </div>
  );
}
