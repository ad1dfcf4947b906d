import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import type { Status } from '../../core/game';
import type { Recording } from '../../core/recording';
import type { SavedRun } from '../../scores/savedRun';
import { lastStatusOf } from '../../sharing/challenge';
import { recordingOf } from '../../storage/recordingOf';
import { t } from '../../text/translate';
import { Race } from '../challenge/Race';
import { Share } from '../challenge/Share';
import { useArcade, useServices } from '../context';
import UnknownScreen from '../errors/UnknownScreen';
import { leaveTo } from '../navigation/history';
import { addressOf } from '../routes';
import { ReplayViewer } from './ReplayViewer';

interface OwnRun {
  cabinet: Cabinet;
  run: SavedRun;
  recording: Recording;
}

function OwnReplay({ cabinet, run, recording }: OwnRun): ReactNode {
  const { setup } = run;
  const [status, setStatus] = useState<Status | null>(null);
  const session = useArcade((arcade) => arcade.session);
  const isStopped = useArcade(
    ({ progress }) => progress?.phase === 'paused' || progress?.phase === 'over',
  );
  useEffect(() => {
    // If the game fails to load, the viewer says so.
    lastStatusOf(cabinet, setup, recording).then(setStatus, () => undefined);
  }, [cabinet, setup, recording]);

  return (
    <ReplayViewer
      {...{ cabinet, setup, recording }}
      onBack={() => leaveTo(addressOf(cabinet, 'scores'))}
    >
      {/* What Share brings up can cover the field, so the two take turns. */}
      {status && (
        <Share
          {...{ run, cabinet, status }}
          className="button"
          isDismissed={!isStopped}
          onClick={() => session?.pause()}
        />
      )}
    </ReplayViewer>
  );
}

function OwnRace({ cabinet, run: { setup, result }, recording }: OwnRun): ReactNode {
  // Another name would be another race, so a change of language leaves it as it is.
  const [name] = useState(() => t('race.yourGhost'));
  const { score, tieBreak } = result;
  return <Race {...{ cabinet, setup, name, score, tieBreak, recording }} />;
}

interface Props {
  cabinet: Cabinet;
  runId: string;
  activity: 'watch' | 'race';
}

export default function OwnReplayScreen({ cabinet, runId, activity }: Props): ReactNode {
  const { store } = useServices();
  // Read once: another tab may prune the run while it is being watched.
  const [run] = useState(() =>
    store.getState().runs.find(({ id, game }) => id === runId && game === cabinet.id),
  );
  const recording = useMemo(() => run && recordingOf(run), [run]);

  if (!run || !recording) {
    return <UnknownScreen title={t('replay.missing.title')}>{t('replay.missing')}</UnknownScreen>;
  }
  const Screen = activity === 'race' ? OwnRace : OwnReplay;
  return <Screen {...{ cabinet, run, recording }} />;
}
