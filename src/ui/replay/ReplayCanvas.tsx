import type { ReactNode } from 'react';
import type { Recording } from '../../core/recording';
import { startReplay } from '../../runtime/replay/replaySession';
import type { RunSpec } from '../../runtime/runSpec';
import { useArcade } from '../context';
import type { StageRefs } from '../stage/Stage';
import { useRunSession } from '../stage/useRun';

interface Props {
  spec: RunSpec;
  recording: Recording;
  stage: StageRefs;
}

/** As `GameCanvas`, for a run that is watched. */
export function ReplayCanvas({ spec, recording, stage }: Props): ReactNode {
  const onProgress = useArcade((arcade) => arcade.reportProgress);
  const canvas = useRunSession(spec, stage, (options) =>
    startReplay(options, spec, recording, { onProgress }),
  );
  return <canvas ref={canvas} className="scenery" aria-hidden="true" />;
}
