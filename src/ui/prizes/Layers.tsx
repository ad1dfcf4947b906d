import { useState, type ReactNode } from 'react';
import type { Outfit } from '../../core/outfit';
import { layersOf } from '../../games/figures';
import { reachOf } from '../../graphics/layers';

interface Props {
  picture: string;
  outfit: Outfit;
  className: string;
  /** What is shown where the outfit changes nothing, or a picture fails to load. */
  bare: ReactNode;
}

/** The width of the picture that layers are measured by. Browsers round very small images badly. */
const UNIT = 200;

/** A member of the cast and what it wears, made as large as the box allows. */
export function Layers({ picture, outfit, className, bare }: Props): ReactNode {
  const [missing, setMissing] = useState<string>();
  const layers = layersOf(picture, outfit);
  if (!layers || layers.some(({ url }) => url === missing)) return bare;
  // A turned picture's corners are empty, so it is measured as if upright.
  const boxes = layers.map((layer) => ({ ...layer, ...reachOf({ ...layer, turn: 0 }) }));
  const across = Math.max(...boxes.map(({ x, width }) => Math.abs(x) + width));
  const top = Math.min(...boxes.map(({ y, height }) => y - height));
  // It stands on its feet, whatever trails below them.
  const bottom = Math.min(0.5, Math.max(...boxes.map(({ y, height }) => y + height)));
  return (
    <svg
      className={`dressed ${className}`}
      viewBox={[-across, top, 2 * across, bottom - top].map((side) => side * UNIT).join(' ')}
      preserveAspectRatio="xMidYMax"
      width={UNIT}
      height={UNIT}
      aria-hidden="true"
    >
      {layers.map(({ url, x, y, width, height, turn, isMirrored }) => (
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
      ))}
    </svg>
  );
}
