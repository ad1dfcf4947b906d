import { useState, type ReactNode } from 'react';
import type { Cabinet } from '../../core/game';
import { recordingOf } from '../../storage/savedRun';
import { useFittings } from '../context';
import { leaveTo } from '../navigation/history';
import { addressOf } from '../routes';
import { UnknownScreen } from '../screens/UnknownScreen';
import { ReplayViewer } from './ReplayViewer';
import Share from './Share';

export default function OwnReplayScreen({
  cabinet,
  runId,
}: {
  cabinet: Cabinet;
  runId: string;
}): ReactNode {
  const { info } = cabinet;
  const { store } = useFittings();
  // Read once: another tab may prune the run while it is being watched.
  const [run] = useState(() =>
    store.getState().runs.find(({ id, game }) => id === runId && game === info.id),
  );
  const recording = run && recordingOf(run);

  if (!recording) {
    return (
      <UnknownScreen title="No such replay">
        This browser has no replay of that run, or it is damaged.
      </UnknownScreen>
    );
  }
  return (
    <ReplayViewer
      cabinet={cabinet}
      setup={run.setup}
      recording={recording}
      onBack={() => leaveTo(addressOf(info, 'scores'))}
    >
      <Share run={run} info={info} />
    </ReplayViewer>
  );
}
