import type { ReactNode } from 'react';

const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';

const PATHS = {
  back: 'M15 4l-8 8 8 8',
  pause: 'M8 5v14M16 5v14',
  play: 'M8 5v14l11-7z',
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  muted: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  cross: 'M6 6l12 12M18 6L6 18',
} as const;

export function Icon({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
