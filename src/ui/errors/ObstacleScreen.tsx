import type { ReactNode } from 'react';
import { addressOf, DAILIES } from '../../store/routes';
import type { Obstacle } from '../../store/runSlice';
import { t } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { IconLabel } from '../parts/Icon';
import { Page } from '../parts/Page';
import { Backdrop } from '../stage/Backdrop';
import '../parts/Reading.css';

/** Says why an address leads to no run, and what can be done instead. */
export default function ObstacleScreen({
  obstacle,
}: {
  obstacle: Exclude<Obstacle['id'], 'failure'>;
}): ReactNode {
  const { controller } = useServices();
  const cabinet = useArcade(({ visit }) => visit.cabinet);
  const isOfADay = obstacle === 'noDay' || obstacle === 'dayToCome';
  return (
    <>
      <Backdrop cabinet={cabinet} isBehindMenu={false} />
      <Page title={t(`obstacle.${obstacle}.title`)}>
        <div className="centred">
          <img className="hero" src={cabinet.pictures.cabinet} alt="" />
          <p>{t(`obstacle.${obstacle}`)}</p>
          {obstacle === 'takenOver' ? (
            <button
              type="button"
              className="button primary"
              onClick={() => controller.openAddress()}
            >
              <IconLabel name="play">{t('obstacle.takeBack')}</IconLabel>
            </button>
          ) : (
            <a
              className="button primary"
              href={isOfADay ? DAILIES : addressOf(cabinet, 'scores')}
              data-one-way
              data-leaves
            >
              <IconLabel name={isOfADay ? 'calendar' : 'trophy'}>
                {t(isOfADay ? 'daily.title' : 'highScores')}
              </IconLabel>
            </a>
          )}
        </div>
      </Page>
    </>
  );
}
