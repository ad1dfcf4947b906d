import { useEffect, useRef, type ReactNode } from 'react';
import { sameLayoutAs } from '../../controller/requests';
import type { Status } from '../../core/game';
import type { Run } from '../../scores/run';
import type { SavedRun } from '../../scores/savedRun';
import { wordsOfRun } from '../../store/narration';
import { addressOf } from '../../store/routes';
import { t } from '../../text/translate';
import { useServices } from '../context';
import { Fetched } from '../errors/Fetched';
import { IconLabel } from '../parts/Icon';
import { onDemand } from '../parts/onDemand';

const Afterwards = onDemand(() => import('./Afterwards'));

export const preloadResult = Afterwards.preload;

interface Props {
  run: Run;
  saved: SavedRun;
  status: Status;
  offersRepeat: boolean;
}

/** What a result keeps behind More. */
export function MoreLinks({ run, saved, status, offersRepeat }: Props): ReactNode {
  const { controller } = useServices();
  const { cabinet } = run;
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    row.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div className="quiet-links more" ref={row}>
      {offersRepeat && cabinet.layout === 'map' && run.kind === 'solo' && (
        <button type="button" onClick={() => controller.start(sameLayoutAs(run))}>
          <IconLabel name="target">{wordsOfRun(run)('playSameAgain')}</IconLabel>
        </button>
      )}
      <a href={addressOf(cabinet, 'scores')}>
        <IconLabel name="trophy">{t('highScores')}</IconLabel>
      </a>
      <Fetched name={t('sharing')}>
        <Afterwards {...{ run, saved, status }} />
      </Fetched>
    </div>
  );
}
