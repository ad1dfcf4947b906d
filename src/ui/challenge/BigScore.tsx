import type { CSSProperties, ReactNode } from 'react';

/** A score whose styles know its length, so that a long one shrinks and does not wrap. */
export function BigScore({ text }: { text: string }): ReactNode {
  const style: CSSProperties & { '--length': number } = { '--length': Math.max(5, text.length) };
  return (
    <strong className="headline" style={style}>
      {text}
    </strong>
  );
}
