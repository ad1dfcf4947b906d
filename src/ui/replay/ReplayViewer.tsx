import type { ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import type { Setup } from '../../core/game';
import type { Recording } from '../../core/recording';
import { useRun } from '../stage/useRun';
import ReplayStage from './ReplayStage';

interface Props {
  cabinet: Cabinet;
  setup: Setup;
  recording: Recording;
  onBack: () => void;
  /** More buttons. */
  children?: ReactNode;
}

/** Asks the store for a replay, and shows it. */
export function ReplayViewer({ cabinet, setup, recording, ...rest }: Props): ReactNode {
  const spec = useRun({ cabinet, mode: setup.mode, origin: 'repeat', setup, recording });
  return spec && <ReplayStage {...{ spec, recording }} {...rest} />;
}
