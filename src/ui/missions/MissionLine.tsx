import type { ReactNode } from 'react';
import { bestAt, type Mission } from '../../career/missions';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { MissionPlace } from './MissionLink';
import { MissionMeter } from './MissionMeter';
import { MissionPicture } from './MissionPicture';
import { lineOfMission } from './missionText';
import './MissionLine.css';

interface Props {
  mission: Mission;
  /** For where it is not plain which game and mode it is in. */
  showsPlace?: boolean;
  /** How far the run in play has come, to show in place of the best. */
  count?: number;
}

/** All of it is inline, so it can stand in a link. */
export function MissionLine({ mission, showsPlace, count }: Props): ReactNode {
  const best = useArcade(({ progress }) => bestAt(progress, mission));
  const { goal } = mission;
  const shown = count ?? best;
  return (
    <span className="mission-line">
      <MissionPicture mission={mission} />
      <span>
        {showsPlace && <MissionPlace mission={mission} />} <span>{lineOfMission(mission)}</span>{' '}
        {count !== undefined && best === goal && <small>{t('mission.done')}</small>}
        {shown > 0 && best < goal && <MissionMeter best={shown} goal={goal} />}
      </span>
    </span>
  );
}
