import { useState } from 'react';
import { missionsOfRun, type Mission } from '../../career/missions';
import { shownCabinets } from '../../games/catalogue';
import type { Run } from '../../scores/run';
import { useServices } from '../context';

/** What a run finishes does not change them, so they are found once. A party's turn has none. */
export function useMissionsOfRun(run: Run): readonly Mission[] {
  const { store } = useServices();
  const [missions] = useState(() =>
    run.kind === 'turn' ? [] : missionsOfRun(store.getState().progress, shownCabinets, run),
  );
  return missions;
}
