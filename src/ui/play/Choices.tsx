import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { Choice } from '../../core/game';

interface Props {
  /** Empty while the clock runs. */
  offered: readonly Choice[];
  onChoose: (index: number) => void;
}

/** The buttons stay mounted between decisions, so that focus is never dropped. */
export function Choices({ offered, onChoose }: Props): ReactNode {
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

  if (shown.length === 0) return null;
  return (
    <fieldset className="choices card" data-count={shown.length} aria-label="Your move">
      {subject && <p id={subjectId}>{isOpen ? subject : '…'}</p>}
      {shown.map(({ label, about }, index) => (
        <button
          key={label}
          ref={index === 0 ? first : undefined}
          type="button"
          className="button"
          aria-describedby={subject && subjectId}
          aria-disabled={!isOpen}
          onClick={() => onChoose(index)}
        >
          {label} {!subject && <small>{about}</small>}
        </button>
      ))}
    </fieldset>
  );
}
