import type { ReactNode } from 'react';

const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';

const PATHS = {
  back: 'M15 4l-8 8 8 8',
  pause: 'M8 5v14M16 5v14',
  play: 'M8 5v14l11-7z',
  rewind: 'M11 6l-6 6 6 6m8-12-6 6 6 6',
  forward: 'M13 6l6 6-6 6M5 6l6 6-6 6',
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  muted: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  endless: 'M12 12C9 6 3 8 3 12s6 6 9 0 9-4 9 0-6 6-9 0',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5m10-5h4q0 5-4 5m-5 4v5m-4 0h8',
  question: 'M8 8c0-5 9-5 8 1-1 3-4 2-4 6m0 5v0',
  sliders: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  heart: 'M12 20C-2 11 6 1 12 8c6-7 14 3 0 12z',
  door: 'M11 4H5v16h6m-1-8h11m-4-4 4 4-4 4',
  calendar: 'M4 6h16v14H4zm0 5h16M8 3v4m8-4v4',
  people: 'M9 5a3 3 0 1 0 .1 0zM3 20c0-7 12-7 12 0m1-15c4 1 4 5 0 6m2 4q3 1 3 5',
  target: 'M12 4a8 8 0 1 0 .1 0zm0 7a1 1 0 1 0 .1 0z',
  skip: 'M5 5v14l9-7zm14 0v14',
  again: 'M20 13a8 8 0 1 1-2-7l2 2m0-5v5h-5',
  hourglass: 'M6 4h12L6 20h12z',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  ghost: 'M5 21V10c0-9 14-9 14 0v11l-3.5-3-3.5 3-3.5-3zm5-11v1m4-1v1',
  flag: 'M6 21V4h13l-3 4.5 3 4.5H6',
  pencil: 'M4 20l1-5L16 4l4 4L9 19z',
  more: 'M5 11a1 1 0 1 0 .1 0zm7 0a1 1 0 1 0 .1 0zm7 0a1 1 0 1 0 .1 0z',
  gift: 'M4 9h16v11H4zm8 11V9C4 9 7 0 12 8c5-8 8 1 0 1',
  tick: 'M4 13l5 5L20 6',
  cross: 'M6 6l12 12M18 6L6 18',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** What a button or a link holds. */
export function IconLabel({ name, children }: { name: IconName; children: string }): ReactNode {
  return (
    <>
      <Icon name={name} />
      <span>{children}</span>
    </>
  );
}
