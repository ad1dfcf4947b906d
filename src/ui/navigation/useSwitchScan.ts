import { useEffect } from 'react';
import { assistsInForce } from '../../store/arcadeStore';
import { t } from '../../text/translate';
import { useArcade, useServices } from '../context';

/** One-switch play: focus steps through the controls by itself, and Space or Enter presses. */
export function useSwitchScan(): void {
  const { store } = useServices();
  const { oneSwitch, scanMilliseconds } = useArcade(assistsInForce);

  useEffect(() => {
    const listening = new AbortController();
    const start = async (): Promise<void> => {
      const { scan } = await import('./scan');
      if (!listening.signal.aborted) scan(scanMilliseconds, listening.signal);
    };
    const onFailure = (): void => store.getState().announce(t('switch.notLoaded'));
    if (oneSwitch) start().catch(onFailure);
    return () => listening.abort();
  }, [store, oneSwitch, scanMilliseconds]);
}
