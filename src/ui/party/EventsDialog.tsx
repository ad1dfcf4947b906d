import type { ReactNode } from 'react';
import { modeOf } from '../../core/cabinet';
import { shownCabinets } from '../../games/catalogue';
import { eventsOf, isSameEvent } from '../../party/events';
import { MOST_EVENTS } from '../../party/match';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { Dialog } from '../parts/Dialog';
import { DoneButton } from '../parts/DoneButton';
import '../parts/Fields.css';
import { playableOf } from '../../store/partyGames';
import { titleOf } from './lookups';
import { useLobby } from './useLobby';

export function EventsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { events } = useLobby();
  const changeLobby = useArcade((arcade) => arcade.changeLobby);

  return (
    <Dialog title={t('party.events')} className="roomy party-dialog">
      <output>{t('party.events.count', { count: events.length, most: MOST_EVENTS })}</output>
      <div className="scrolls">
        <div className="event-list">
          {eventsOf(shownCabinets).map((event) => {
            const playable = playableOf(event);
            const { cabinet, mode } = playable;
            const place = events.findIndex((chosen) => isSameEvent(chosen, event));
            const toggled = place < 0 ? [...events, event] : events.toSpliced(place, 1);
            return (
              <label key={titleOf(playable)} className="card">
                <img src={cabinet.pictures.cabinet} alt="" />
                {place >= 0 && <mark aria-hidden="true">{place + 1}</mark>}
                <span>
                  <b>{titleOf(playable)}</b>{' '}
                  {modeOf(cabinet, mode).isEndless && <small>{t('party.events.endless')}</small>}
                </span>
                <input
                  type="checkbox"
                  checked={place >= 0}
                  disabled={toggled.length === 0 || toggled.length > MOST_EVENTS}
                  onChange={() => changeLobby({ events: toggled })}
                />
              </label>
            );
          })}
        </div>
      </div>
      <DoneButton onClick={onClose} />
    </Dialog>
  );
}
