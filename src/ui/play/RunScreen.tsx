import { useEffect, type ReactNode } from 'react';
import { castRivalIn } from '../../career/rivals';
import { rivalryOf, type Run } from '../../scores/run';
import { t, wordsOf } from '../../text/translate';
import { RivalCard } from '../challenge/RivalCard';
import { useArcade } from '../context';
import { ObstacleScreen } from '../lazyScreens';
import { usePageTitle } from '../navigation/useArrival';
import { Loading } from '../parts/Loading';
import { onDemand } from '../parts/onDemand';
import { preloadResult } from '../result/MoreLinks';
import { ResultDialog } from '../result/ResultDialog';
import { Backdrop } from '../stage/Backdrop';
import { LiveStage } from './LiveStage';
import { PauseDialog } from './PauseDialog';

const ReplayStage = onDemand(() => import('../replay/ReplayStage'), <Loading />);
const Ringside = onDemand(() => import('../rivals/Ringside'));
const RaceResult = onDemand(() => import('../challenge/RaceResult'));

/** The run's stage, with whichever dialog it calls for. */
function Play({ run }: { run: Run }): ReactNode {
  const report = useArcade((arcade) => arcade.report);
  const isRecalled = useArcade((arcade) => arcade.isRecalled);
  const saved = useArcade(({ runs }) => runs.find(({ id }) => id === run.id));
  const isAgainstSomeone = run.kind === 'race' || rivalryOf(run) !== undefined;
  const Result = isAgainstSomeone ? RaceResult : ResultDialog;
  usePageTitle(t('play.pageTitle', { game: wordsOf(run.cabinet)('title') }));

  // What a result needs is fetched while the run is still going, in case the network drops.
  const hasBegun = report?.phase === 'playing';
  useEffect(() => {
    if (!hasBegun) return;
    preloadResult();
    ReplayStage.preload();
    if (isAgainstSomeone) RaceResult.preload();
  }, [hasBegun, isAgainstSomeone]);

  const ending = report?.isResultDue && report.status.ending;
  // Another tab has cleared the scores.
  if (ending && !saved) return <ObstacleScreen obstacle="noRun" />;
  return (
    <main className="play">
      {isRecalled ? (
        <Backdrop cabinet={run.cabinet} isBehindMenu={false} />
      ) : (
        <LiveStage
          run={run}
          card={
            run.kind === 'race' ? (
              <RivalCard race={run} />
            ) : (
              castRivalIn(run) && <Ringside run={run} />
            )
          }
        />
      )}
      {report?.phase === 'paused' && <PauseDialog run={run} status={report.status} />}
      {ending && saved && <Result {...{ run, saved, ending }} status={report.status} />}
    </main>
  );
}

/** Shows whatever the controller has made of the address. */
export function RunScreen(): ReactNode {
  const run = useArcade((arcade) => arcade.run);
  const obstacle = useArcade((arcade) => arcade.obstacle);
  if (obstacle?.id === 'failure') throw obstacle.error;
  if (obstacle) return <ObstacleScreen obstacle={obstacle.id} />;
  if (!run) return <Loading />;
  return run.kind === 'replay' ? (
    <ReplayStage key={run.id} run={run} />
  ) : (
    <Play key={run.id} run={run} />
  );
}
