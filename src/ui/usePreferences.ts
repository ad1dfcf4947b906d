import { useMemo, useSyncExternalStore } from 'react';
import type { Preferences } from '../runtime/session';
import { assistsInForce } from '../store/arcadeStore';
import { useArcade } from './context';

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(REDUCED_MOTION);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** The settings as a run needs them, with the system's wishes filled in. */
export function usePreferences(): Preferences {
  const { calm, motion, keys } = useArcade((arcade) => arcade.settings);
  const { speed, playsByEar } = useArcade(assistsInForce);
  const systemReduces = useSyncExternalStore(subscribe, () => matchMedia(REDUCED_MOTION).matches);
  const reducesMotion = motion === 'system' ? systemReduces : motion === 'reduced';
  return useMemo(
    () => ({ isCalm: calm, reducesMotion, speed, playsByEar, keys }),
    [calm, reducesMotion, speed, playsByEar, keys],
  );
}
