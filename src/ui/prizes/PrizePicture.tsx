import type { ReactNode } from 'react';
import type { Prize } from '../../career/prizes';
import { prizePicture } from '../../games/prizePictures';
import './PrizePicture.css';

/** A square as wide as CSS makes it. It is decoration, so its name must stand beside it. */
export function PrizePicture({ prize }: { prize: Prize }): ReactNode {
  return (
    <img
      className="prize-picture"
      data-slot={prize.slot}
      src={prizePicture(prize.id) || undefined}
      alt=""
      width={64}
      height={64}
    />
  );
}
