import { useEffect, useLayoutEffect, type RefObject } from 'react';
import type { LiveSession } from '../../runtime/live/liveSession';
import type { ReplaySession } from '../../runtime/replay/replaySession';
import type { RunSpec } from '../../runtime/runSpec';
import type { SessionOptions } from '../../runtime/session';
import type { RunRequest } from '../../store/runSlice';
import { useArcade, useServices } from '../context';
import type { StageRefs } from './Stage';
import { useSession } from './useSession';

/** Asks the store for a run, and leaves it when the screen goes. It is `null` until the store has one. */
export function useRun({
  cabinet,
  mode,
  origin,
  setup,
  rival,
  rivalry,
  round,
  recording,
  guest,
  startsAtOnce,
}: RunRequest): RunSpec | null {
  const { store } = useServices();
  useEffect(() => {
    const { startRun, leaveRun } = store.getState();
    startRun({
      cabinet,
      mode,
      origin,
      setup,
      rival,
      rivalry,
      round,
      recording,
      guest,
      startsAtOnce,
    });
    return leaveRun;
  }, [store, cabinet, mode, origin, setup, rival, rivalry, round, recording, guest, startsAtOnce]);
  return useArcade(({ spec, watched }) =>
    spec?.cabinet === cabinet && (watched?.spec ?? spec).recording === recording ? spec : null,
  );
}

/** Starts the store's run on a stage, and gives the store its session. It returns the canvas's ref. */
export function useRunSession(
  { cabinet, setup, rival }: RunSpec,
  { fieldArea, mascot }: StageRefs,
  start: (options: SessionOptions) => LiveSession | ReplaySession,
): RefObject<HTMLCanvasElement | null> {
  const { store } = useServices();
  // Whatever rendered this may have moved the field.
  useLayoutEffect(() => store.getState().session?.remeasure());
  return useSession({
    cabinet,
    setup,
    ghostPicture: rival?.ghost?.picture,
    fieldArea,
    mascot,
    start,
    onSession: store.getState().setSession,
  });
}
