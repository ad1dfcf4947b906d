import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { actionOf, isChord } from '../../input/keyBindings';
import type { Run } from '../../scores/run';
import type { SavedRun } from '../../scores/savedRun';
import { clipName, LONGEST_NAME } from '../../storage/names';
import { useServices } from '../context';
import { NameField } from '../parts/NameField';
import { useKeymap } from '../play/useKeymap';

interface Props {
  run: Run;
  saved: SavedRun;
  hint?: string;
  /** If it is folded away, this brings it out. */
  onWanted?: () => void;
}

/** Names a result, and remembers the name for the next. */
export function RunName({ run, saved, hint, onWanted }: Props): ReactNode {
  const { store } = useServices();
  const input = useRef<HTMLInputElement>(null);
  const keymap = useKeymap(run);

  const takeFocus = useEffectEvent(() => {
    if (onWanted) flushSync(onWanted);
    input.current?.focus();
  });

  // Someone who starts typing at an empty name means it to go there.
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const action = actionOf(event, keymap);
      const isLetter = /^\p{Letter}$/u.test(event.key) && !event.repeat && !isChord(event);
      const isOurs =
        event.target instanceof Element && event.target.closest('dialog')?.contains(input.current);
      if (
        isLetter &&
        isOurs &&
        action !== 'quit' &&
        action !== 'press' &&
        input.current?.value === ''
      )
        takeFocus();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [keymap]);

  function onChange(name: string): void {
    const { changeSettings, renameRun } = store.getState();
    changeSettings({ name: clipName(name) });
    renameRun(saved.id, name);
  }

  return (
    <NameField
      ref={input}
      name={saved.name}
      longest={LONGEST_NAME}
      placeholder={hint}
      onChange={onChange}
    />
  );
}
