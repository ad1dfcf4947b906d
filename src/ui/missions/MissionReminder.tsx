import { useEffect, useState, type ReactNode } from 'react';
import { isDone, type Mission } from '../../career/missions';
import { useArcade } from '../context';
import { MissionMeter } from './MissionMeter';
import { MissionPicture } from './MissionPicture';
import { lineOfMission } from './missionText';
import './MissionToast.css';

const MILLISECONDS_SHOWN = 2500;
/** A reminder comes as the run starts, and as each such part of the goal is reached. */
const PARTS = 4;

function Card({ mission }: { mission: Mission }): ReactNode {
  const count = useArcade(({ report }) => report?.status.counts[mission.count] ?? 0);
  return (
    <div className="mission-toast reminder" aria-hidden="true">
      <MissionPicture mission={mission} />
      <p>
        <small>{lineOfMission(mission)}</small>
        {count > 0 && <MissionMeter best={count} goal={mission.goal} />}
      </p>
    </div>
  );
}

/** Of the mission that the player set out on, for a moment at a time. */
export function MissionReminder({ missions }: { missions: readonly Mission[] }): ReactNode {
  const mission = useArcade(({ missionInMind, progress }) =>
    missions.find((one) => one.id === missionInMind && !isDone(progress, one)),
  );
  const part = useArcade(({ report }) => {
    if (!mission || !report || report.phase === 'waiting') return -1;
    return Math.floor((PARTS * (report.status.counts[mission.count] ?? 0)) / mission.goal);
  });
  const [partGone, setPartGone] = useState<number>();
  useEffect(() => {
    const timer = part < 0 ? undefined : setTimeout(() => setPartGone(part), MILLISECONDS_SHOWN);
    return () => clearTimeout(timer);
  }, [part]);

  if (!mission || part === partGone) return null;
  return <Card mission={mission} />;
}
