import type { ReactNode } from 'react';
import type { Mission } from '../../career/missions';
import './MissionPicture.css';

/** A medallion in its game's colour. The CSS variable `--medallion` is its size. */
export function MissionPicture({ mission }: { mission: Mission }): ReactNode {
  return (
    <span className="mission-picture" data-game={mission.cabinet.place}>
      <img src={mission.picture} alt="" />
      {mission.badge && <img src={mission.badge} alt="" />}
    </span>
  );
}
