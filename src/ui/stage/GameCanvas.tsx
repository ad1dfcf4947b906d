import type { ReactNode } from 'react';
import { startLive, type LiveSession } from '../../runtime/live/liveSession';
import type { RunSpec } from '../../runtime/runSpec';
import type { SessionOptions } from '../../runtime/session';
import { useServices } from '../context';
import type { StageRefs } from './Stage';
import { useRunSession } from './useRun';

interface Props {
  /** For another run, give the canvas another `key`. */
  spec: RunSpec;
  stage: StageRefs;
  onQuit?: () => void;
}

/**
 * Where React ends. It takes a run from the store and starts the frame loop, which draws on the
 * canvas directly and reports back to the store, so a frame never causes a render.
 */
export function GameCanvas({ spec, stage, onQuit }: Props): ReactNode {
  const { store } = useServices();

  function start(options: SessionOptions): LiveSession {
    const arcade = store.getState();
    const commands = { status: arcade.speakStatus, newRun: arcade.playAgain, quit: onQuit };
    const live = {
      ...options,
      stage: stage.root.current ?? options.surface.fieldArea,
    };
    return startLive(live, spec, {
      onProgress: arcade.reportProgress,
      onResult: (...report) => arcade.reportResult(spec, ...report),
      onSay: arcade.announce,
      onCommand: (command) => commands[command]?.(),
    });
  }

  const canvas = useRunSession(spec, stage, start);
  return <canvas ref={canvas} className="scenery" aria-hidden="true" />;
}
