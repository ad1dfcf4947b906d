import type { ReactNode } from 'react';
import { figure } from '../../core/message';
import { t } from '../../text/translate';
import ticket from '../art/ticket.svg';
import './Tickets.css';

/** A number of tickets, beside a picture of one. */
export function Tickets({ count }: { count: number }): ReactNode {
  const shown = Math.max(0, count);
  return (
    <span className="tickets">
      <img src={ticket} alt="" width={72} height={52} />
      <b aria-hidden="true">{t(figure(shown))}</b>
      <span className="unseen">{t('tickets', { count: shown })}</span>
    </span>
  );
}
