import type { ReactNode } from 'react';
import { bestAt, type Mission } from '../../career/missions';
import { useArcade } from '../context';
import { MissionMeter } from './MissionMeter';
import { lineOfMission, placeOfMission } from './missionText';
import './MissionLine.css';

interface Props {
  mission: Mission;
  /** For where it is not plain which game and mode it is in. */
  showsPlace?: boolean;
}

/** All of it is inline, so it can stand in a link. */
export function MissionLine({ mission, showsPlace }: Props): ReactNode {
  const best = useArcade(({ progress }) => bestAt(progress, mission));
  return (
    <span className="mission-line">
      <img src={mission.picture} alt="" />
      <span>
        {showsPlace && <small>{placeOfMission(mission)}</small>}{' '}
        <span>{lineOfMission(mission)}</span>{' '}
        {best > 0 && best < mission.goal && <MissionMeter best={best} goal={mission.goal} />}
      </span>
    </span>
  );
}
