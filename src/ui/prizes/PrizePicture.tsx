import type { ReactNode } from 'react';
import type { Prize } from '../../career/prizes';
import { prizePicture } from '../../games/prizePictures';
import './PrizePicture.css';

/** A square as wide as CSS makes it. It is decoration, so its name must stand beside it. */
export function PrizePicture({ prize: { id, slot } }: { prize: Prize }): ReactNode {
  const url = prizePicture(id);
  if (slot !== 'set')
    return <img className="prize-picture" src={url} alt="" width={64} height={64} />;
  // Most of a set lies round the field, in the dark.
  return (
    <svg
      className="prize-picture"
      viewBox="-70 -70 1140 1290"
      preserveAspectRatio="xMidYMid slice"
      width={64}
      height={64}
      aria-hidden="true"
    >
      <image href={url} x={-1100} y={-700} width={3200} height={2600} />
    </svg>
  );
}
