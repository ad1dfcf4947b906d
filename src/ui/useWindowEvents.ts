import { useEffect } from 'react';
import { EFFECTS } from '../audio/effects';
import { isTouch } from '../input/devices/pointer';
import { isChord } from '../input/keyBindings';
import { assistsInForce } from '../store/arcadeStore';
import { useArcade, useServices } from './context';
import { leaveTo } from './navigation/history';
import { noteArrival } from './navigation/historyEntry';
import { usePreferences } from './usePreferences';

/** Keeps the store, the sound and the page in step with each other and with other tabs. */
export function useWindowEvents(): void {
  const { store, sound } = useServices();
  const settings = useArcade((arcade) => arcade.settings);
  const device = useArcade((arcade) => arcade.device);
  const { oneSwitch, playsByEar } = useArcade(assistsInForce);
  const { reducesMotion } = usePreferences();

  useEffect(() => sound.setLevels({ ...settings, playsByEar }), [sound, settings, playsByEar]);

  useEffect(() => {
    const { dataset } = document.documentElement;
    dataset['motion'] = reducesMotion ? 'reduced' : 'full';
    dataset['device'] = oneSwitch ? 'switch' : device;
  }, [reducesMotion, device, oneSwitch]);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const { noteDevice, reload } = store.getState();
    const onPointer = (event: PointerEvent): void => {
      noteDevice(isTouch(event) ? 'touch' : 'mouse');
      // A finger unlocks sound only as it lifts.
      if (!isTouch(event)) sound.wake();
    };
    const onKey = ({ target }: KeyboardEvent): void => {
      // A phone types on its screen.
      const isOnScreen = target instanceof HTMLInputElement && store.getState().device === 'touch';
      if (!isOnScreen) noteDevice('keyboard');
      sound.wake();
    };
    const onClick = (event: MouseEvent): void => {
      const { target, detail } = event;
      if (!(target instanceof Element)) return;
      // The second half of a double click would land on the next screen.
      if (detail > 1 && target.closest('a')) event.preventDefault();
      if (target.closest('a, input, summary, button:not([data-quiet])')) sound.play(EFFECTS.select);
    };
    const onLeavingClick = (event: MouseEvent): void => {
      const link = event.target instanceof Element ? event.target.closest('a') : null;
      if (!link?.matches('[data-back], [data-leaves]')) return;
      if (event.defaultPrevented || event.shiftKey || isChord(event)) return;
      event.preventDefault();
      leaveTo(link.hash);
    };

    if (matchMedia('(pointer: coarse)').matches) noteDevice('touch');
    window.addEventListener('pointerdown', onPointer, options);
    window.addEventListener('pointerup', () => sound.wake(), options);
    window.addEventListener('keydown', onKey, options);
    window.addEventListener('click', onClick, options);
    window.addEventListener('click', onLeavingClick, { signal: listening.signal });
    window.addEventListener('hashchange', noteArrival, options);
    window.addEventListener('storage', ({ key }) => reload(key), options);
    return () => listening.abort();
  }, [store, sound]);
}
