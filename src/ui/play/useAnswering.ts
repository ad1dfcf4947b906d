import type { KeyboardEvent } from 'react';
import { actionOf, isChord } from '../../input/keyBindings';
import type { Run } from '../../scores/run';
import { deviceInHand } from '../../store/arcadeStore';
import { useLiveSession, useServices } from '../context';
import { moveTowards } from '../navigation/focus';
import { useKeymap } from './useKeymap';

export interface Answering {
  choose: (index: number) => void;
  onKeyDown: (event: KeyboardEvent<HTMLButtonElement>) => void;
}

/** For the buttons that answer a run's questions. */
export function useAnswering(run: Run): Answering {
  const keymap = useKeymap(run);
  const session = useLiveSession();
  const { store } = useServices();
  return {
    choose: (index) => session()?.choose(index, deviceInHand(store.getState())),

    // The keys of timed play work here too. Space and Enter press a button as they always do.
    onKeyDown(event) {
      if (isChord(event) || event.key === ' ') return;
      const action = actionOf(event, keymap);
      if (!action || action === 'pause' || action === 'status' || action === 'quit') return;
      event.preventDefault();
      if (event.repeat) return;
      if (action === 'press') event.currentTarget.click();
      else moveTowards(action);
    },
  };
}
