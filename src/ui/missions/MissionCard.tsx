import { useId, type ReactNode } from 'react';
import { bestAt, type Mission } from '../../career/missions';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { IconLabel } from '../parts/Icon';
import { Tickets } from '../parts/Tickets';
import { MissionLink, MissionPlace } from './MissionLink';
import { MissionMeter } from './MissionMeter';
import { MissionPicture } from './MissionPicture';
import { lineOfMission } from './missionText';

interface Props {
  mission: Mission;
  /** Absent when no other mission is left. */
  onSwap?: () => void;
}

export function MissionCard({ mission, onSwap }: Props): ReactNode {
  const best = useArcade(({ progress }) => bestAt(progress, mission));
  const lineId = useId();
  return (
    <li className="mission-card">
      <MissionPicture key={mission.id} mission={mission} />
      <div>
        <MissionPlace mission={mission} />
        <p id={lineId}>{lineOfMission(mission)}</p>
        {best > 0 && <MissionMeter best={best} goal={mission.goal} />}
      </div>
      <Tickets count={mission.tickets} />
      <div className="actions">
        <MissionLink mission={mission} className="button primary" aria-describedby={lineId}>
          <IconLabel name="play">{t('mission.play')}</IconLabel>
        </MissionLink>
        {onSwap && (
          <button type="button" className="button" aria-describedby={lineId} onClick={onSwap}>
            <IconLabel name="again">{t('mission.swap')}</IconLabel>
          </button>
        )}
      </div>
    </li>
  );
}
