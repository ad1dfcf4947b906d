import type { ReactNode } from 'react';
import { nextPrize } from '../../career/prizes';
import { ticketBalance } from '../../career/tickets';
import type { Cabinet } from '../../core/cabinet';
import { figure } from '../../core/message';
import { onlyCabinet, shownCabinets } from '../../games/catalogue';
import { nextTurn } from '../../party/turns';
import { addressOfCounter, HALL, PARTY, SHOWDOWN } from '../../store/routes';
import { t } from '../../text/translate';
import friends from '../art/friends.svg';
import { useArcade } from '../context';
import { racesToAnswer } from '../hall/racesToAnswer';
import { Waiting } from '../hall/Waiting';
import { Tickets } from '../parts/Tickets';
import './Doors.css';

/** The ways out of one game's menu into the rest of the arcade. */
export function Doors({ current }: { current: Cabinet }): ReactNode {
  const balance = useArcade(({ progress }) => ticketBalance(progress));
  const price = useArcade(({ progress }) => nextPrize(progress)?.price ?? Infinity);
  const races = useArcade(racesToAnswer);
  const hasTurnWaiting = useArcade(({ match }) => Boolean(match?.inPlay));
  const isTakingTurns = useArcade(({ match }) => Boolean(match && nextTurn(match)));
  const others = shownCabinets.filter((cabinet) => cabinet !== current || onlyCabinet);
  return (
    <div className="doors">
      <a href={HALL} data-one-way>
        <span className="door-picture">
          {others.map(({ id, pictures }) => (
            <img key={id} src={pictures.cabinet} alt="" width={240} height={320} />
          ))}
        </span>
        <span>{t(onlyCabinet ? 'hall.alone' : 'hall')}</span>{' '}
        {races > 0 && (
          <mark>
            <span aria-hidden="true">{t(figure(races))}</span>
            <span className="unseen">{t('menu.races', { count: races })}</span>
          </mark>
        )}
      </a>
      <a href={onlyCabinet || isTakingTurns ? PARTY : SHOWDOWN}>
        <span className="door-picture">
          <img src={friends} alt="" width={120} height={80} />
        </span>
        <span>{t('party')}</span> {hasTurnWaiting && <Waiting />}
      </a>
      <a href={addressOfCounter()}>
        <span>{t('counter.prizes')}</span>{' '}
        <span className="door-picture" data-enough={balance >= price}>
          <Tickets count={balance} />
        </span>
      </a>
    </div>
  );
}
