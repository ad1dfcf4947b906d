import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Choice } from '../../core/game';
import type { Controls } from '../../core/info';
import { actionOf, isChord } from '../../input/keyBindings';
import { useArcade } from '../context';
import { moveTowards } from '../navigation/compass';

interface Props {
  controls: Controls;
  /** Empty while the clock runs. */
  offered: readonly Choice[];
  onChoose: (index: number) => void;
}

/** The buttons stay mounted between decisions, so that focus is never dropped. */
export function Choices({ controls, offered, onChoose }: Props): ReactNode {
  const keys = useArcade((arcade) => arcade.settings.keys);
  const subjectId = useId();
  const first = useRef<HTMLButtonElement>(null);
  const [shown, setShown] = useState(offered);
  const isOpen = offered.length > 0;
  if (isOpen && offered !== shown) setShown(offered);
  const subject = shown.every(({ about }) => about === shown[0]?.about)
    ? shown[0]?.about
    : undefined;
  const question = shown.map(({ label }) => label).join();

  // Another set of buttons is another question, which starts from its first answer.
  useEffect(() => {
    if (question) first.current?.focus();
  }, [question]);

  /** The keys of timed play work here too. Space and Enter press a button as they always do. */
  function onKeyDown(event: KeyboardEvent<HTMLButtonElement>): void {
    if (isChord(event) || event.key === ' ') return;
    const action = actionOf(event, keys, controls);
    if (!action || action === 'pause' || action === 'status' || action === 'quit') return;
    event.preventDefault();
    if (event.repeat) return;
    if (action === 'press') event.currentTarget.click();
    else moveTowards(action);
  }

  if (shown.length === 0) return null;
  return (
    <fieldset className="choices card" data-count={shown.length} aria-label="Your move">
      {subject && <p id={subjectId}>{isOpen ? subject : '…'}</p>}
      {shown.map(({ label, about, way }, index) => (
        <button
          key={label}
          ref={index === 0 ? first : undefined}
          type="button"
          className="button"
          aria-describedby={subject && subjectId}
          aria-disabled={!isOpen}
          data-way={way}
          onKeyDown={onKeyDown}
          onClick={() => onChoose(index)}
        >
          <span>{label}</span> {!subject && <small>{about}</small>}
        </button>
      ))}
    </fieldset>
  );
}
