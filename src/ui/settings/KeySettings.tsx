import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { DEFAULT_KEYS, LETTERED_ACTIONS, PLACED_ACTIONS } from '../../core/devices';
import type { KeyAction, KeyBindings } from '../../core/devices';
import { ACTION_NAMES, conflictOf, isChord, keyOf } from '../../input/keyBindings';

interface Props {
  value: KeyBindings;
  onChange: (keys: KeyBindings) => void;
}

export function KeySettings({ value: keys, onChange }: Props): ReactNode {
  const [listeningFor, setListeningFor] = useState<KeyAction | null>(null);
  const [message, setMessage] = useState('');

  function listen(action: KeyAction): void {
    setListeningFor(action);
    setMessage(`Press the new key for “${ACTION_NAMES[action]}”, or Escape to keep it.`);
  }

  function stopListening(words: string): void {
    setListeningFor(null);
    setMessage(words);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!listeningFor || event.key === 'Tab' || event.key === 'Shift' || isChord(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    const key = keyOf(event);
    const conflict = conflictOf(key, listeningFor, keys);
    if (event.key === 'Escape') {
      stopListening('Nothing was changed.');
    } else if (conflict) {
      setMessage(`${conflict} Press another key, or Escape.`);
    } else {
      onChange({ ...keys, [listeningFor]: key });
      stopListening(`“${ACTION_NAMES[listeningFor]}” is now ${key.label}.`);
    }
  }

  function reset(): void {
    onChange(DEFAULT_KEYS);
    stopListening('The keys are back to their defaults.');
  }

  return (
    <details className="card">
      <summary>Keys</summary>
      <div className="keys">
        {[...PLACED_ACTIONS, ...LETTERED_ACTIONS].map((action) => (
          <button
            key={action}
            type="button"
            className="button small"
            onClick={({ currentTarget }) => {
              // Safari does not focus a button that is clicked, and the next key must come here.
              currentTarget.focus();
              listen(action);
            }}
            onKeyDown={onKeyDown}
            onBlur={() => listeningFor === action && stopListening('')}
          >
            {ACTION_NAMES[action]} <kbd>{listeningFor === action ? '…' : keys[action].label}</kbd>
          </button>
        ))}
        <button type="button" className="button small" onClick={reset}>
          Reset keys
        </button>
      </div>
      <output>{message}</output>
    </details>
  );
}
