import { useMemo, useState, type ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import { recordingOf } from '../../storage/runFormat';
import { t } from '../../text/translate';
import Share from '../challenge/Share';
import { useServices } from '../context';
import { UnknownScreen } from '../errors/UnknownScreen';
import { leaveTo } from '../navigation/history';
import { addressOf } from '../routes';
import { ReplayViewer } from './ReplayViewer';

export default function OwnReplayScreen({
  cabinet,
  runId,
}: {
  cabinet: Cabinet;
  runId: string;
}): ReactNode {
  const { store } = useServices();
  // Read once: another tab may prune the run while it is being watched.
  const [run] = useState(() =>
    store.getState().runs.find(({ id, game }) => id === runId && game === cabinet.id),
  );
  const recording = useMemo(() => run && recordingOf(run), [run]);

  if (!run || !recording) {
    return <UnknownScreen title={t('replay.missing.title')}>{t('replay.missing')}</UnknownScreen>;
  }
  return (
    <ReplayViewer
      cabinet={cabinet}
      setup={run.setup}
      recording={recording}
      onBack={() => leaveTo(addressOf(cabinet, 'scores'))}
    >
      <Share run={run} cabinet={cabinet} />
    </ReplayViewer>
  );
}
