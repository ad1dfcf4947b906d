import { useEffect } from 'react';
import type { RunSpec } from '../../runtime/runSpec';
import type { RunRequest } from '../../store/runSlice';
import { useArcade, useServices } from '../context';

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
}: RunRequest): RunSpec | null {
  const { store } = useServices();
  useEffect(() => {
    const { startRun, leaveRun } = store.getState();
    startRun({ cabinet, mode, origin, setup, rival, rivalry, round, recording });
    return leaveRun;
  }, [store, cabinet, mode, origin, setup, rival, rivalry, round, recording]);
  return useArcade(({ spec, watched }) =>
    spec?.cabinet === cabinet && (watched?.spec ?? spec).recording === recording ? spec : null,
  );
}
