import { useEffect, useState, type ReactNode } from 'react';
import { EFFECTS } from '../../audio/effects';
import { isDone, type Mission } from '../../career/missions';
import { featOf } from '../../career/progress';
import type { Run } from '../../scores/run';
import { t } from '../../text/translate';
import { useServices } from '../context';
import { Tickets } from '../parts/Tickets';
import { MissionPicture } from './MissionPicture';
import { MissionReminder } from './MissionReminder';
import { lineOfMission } from './missionText';
import { useMissionsOfRun } from './useMissionsOfRun';
import './MissionToast.css';

const MILLISECONDS_SHOWN = 3500;

/** Cheers each mission as the run finishes it, clear of the field. */
export function MissionToast({ run }: { run: Run }): ReactNode {
  const { store, sound } = useServices();
  const missions = useMissionsOfRun(run);
  const [[shown], setQueue] = useState<readonly Mission[]>([]);

  useEffect(
    () =>
      store.subscribe(({ progress, announce }, before) => {
        const finished = missions.filter(
          (mission) =>
            featOf(progress, 'mission', mission.id)?.run === run.id &&
            !isDone(before.progress, mission),
        );
        if (finished.length === 0) return;
        sound.play(EFFECTS.mission);
        setQueue((queue) => [...queue, ...finished]);
        for (const mission of finished) {
          const pay = t('tickets', { count: mission.tickets });
          announce(t('mission.cheer', { line: lineOfMission(mission), pay }));
        }
      }),
    [store, sound, missions, run.id],
  );

  useEffect(() => {
    if (!shown) return undefined;
    const timer = setTimeout(() => setQueue((queue) => queue.slice(1)), MILLISECONDS_SHOWN);
    return () => clearTimeout(timer);
  }, [shown]);

  if (!shown) return <MissionReminder missions={missions} />;
  return (
    <div key={shown.id} className="mission-toast" aria-hidden="true">
      <MissionPicture mission={shown} />
      <p>
        <b>{t('mission.done')}</b>
        <small>{lineOfMission(shown)}</small>
      </p>
      <Tickets count={shown.tickets} />
    </div>
  );
}
