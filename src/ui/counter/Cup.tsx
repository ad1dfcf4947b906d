import type { ReactNode } from 'react';

const STAR = 'm0-9 2.8 5.7 6.2.9-4.5 4.4 1.1 6.2L0 5.3l-5.6 2.9L-4.5 2-9-2.4l6.2-.9z';

/** Its metal comes from CSS, and its stars say the same without colour. */
export function Cup({ stars }: { stars: number }): ReactNode {
  return (
    <svg className="cup" viewBox="0 0 120 124" aria-hidden="true">
      <path d="M32 18H6q-2 42 40 48v-9q-27-5-29-29h15m56-10h26q2 42-40 48v-9q27-5 29-29H88" />
      <path d="M29 12q-2 54 24 63 2 13-13 20h40q-15-7-13-20 26-9 24-63zM24 3h72v11H24z" />
      <path className="shade" d="M77 17h11q0 46-23 55 14-18 12-55" />
      <path className="shine" d="M37 21h7q0 22 5 34-12-9-12-34" />
      <path className="plinth" d="M22 95h76v27H22z" />
      {Array.from({ length: stars }, (_, index) => (
        <path
          key={index}
          className="star"
          d={STAR}
          transform={`translate(${60 + 22 * (index - (stars - 1) / 2)} 109)`}
        />
      ))}
    </svg>
  );
}
