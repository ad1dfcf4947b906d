import { useState, type ReactNode } from 'react';
import type { Box } from '../../core/geometry';
import type { Outfit } from '../../core/outfit';
import type { Layer } from '../../core/view';
import { layersOf } from '../../games/figures';
import './Dressed.css';

/**
 * What fills the box: the `body`, which a hat then sticks out of; `all` that it wears; or `any`
 * prize that it might wear, so that it keeps its size from one to the next.
 */
export type Fit = 'body' | 'all' | 'any';

interface Props {
  picture: string;
  outfit: Outfit;
  className: string;
  fit: Fit;
}

/** The width of the picture that layers are measured by. Browsers round very small images badly. */
const UNIT = 200;
const ROOM_FOR_ANY: Box = { x: -0.68, y: -0.86, width: 1.36, height: 1.32 };

/** A turned picture's corners are empty, so each is measured as if upright. */
function boundsOf(layers: readonly Layer[]): Box {
  const across = Math.max(...layers.map(({ x, width }) => Math.abs(x) + width / 2));
  const top = Math.min(...layers.map(({ y, height }) => y - height / 2));
  // It stands on its feet, whatever trails below them.
  const bottom = Math.min(0.5, Math.max(...layers.map(({ y, height }) => y + height / 2)));
  return { x: -across, y: top, width: 2 * across, height: bottom - top };
}

/** A member of the cast and what it wears. */
export function Layers({ picture, outfit, className, fit }: Props): ReactNode {
  const [missing, setMissing] = useState<string>();
  const dressed = layersOf(picture, outfit);
  const layers = dressed?.some(({ url }) => url === missing) ? undefined : dressed;
  if (!layers && fit !== 'any')
    return <img className={`dressed ${className}`} src={picture} alt="" />;
  const fitted = layers?.filter(({ url }) => fit === 'all' || url === picture);
  const box = fit !== 'any' && fitted?.length ? boundsOf(fitted) : ROOM_FOR_ANY;
  return (
    <svg
      className={`dressed ${className}`}
      viewBox={[box.x, box.y, box.width, box.height].map((side) => side * UNIT).join(' ')}
      preserveAspectRatio="xMidYMax"
      width={UNIT}
      height={(UNIT * box.height) / box.width}
      aria-hidden="true"
    >
      {layers?.map(({ url, x, y, width, height, turn, isMirrored }) => (
        <image
          key={url}
          href={url}
          x={(-width * UNIT) / 2}
          y={(-height * UNIT) / 2}
          width={width * UNIT}
          height={height * UNIT}
          transform={`translate(${x * UNIT} ${y * UNIT}) rotate(${(turn * 180) / Math.PI}) scale(${isMirrored ? -1 : 1} 1)`}
          onError={() => setMissing(url)}
        />
      )) ?? <image href={picture} x={-UNIT / 2} y={-UNIT / 2} width={UNIT} height={UNIT} />}
    </svg>
  );
}
