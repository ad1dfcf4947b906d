import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { outfitOf } from '../../career/prizes';
import type { Outfit, Slot } from '../../core/outfit';
import { useArcade } from '../context';
import { useLoaded } from '../useLoaded';
import type { Fit } from './Layers';
import './Dressed.css';

interface Props {
  /** One of the cast's. */
  picture: string;
  className?: string;
  /** The player's own, unless given. */
  outfit?: Outfit;
  /** The part of it that is shown. */
  slots?: readonly Slot[];
  fit?: Fit;
}

/** It is kept, so that only the first figure is seen bare for a moment. */
let fetched: typeof import('./Layers') | undefined;

/** Without it, everyone goes bare. */
async function fetchLayers(): Promise<typeof fetched> {
  return (fetched ??= await import('./Layers').catch(() => undefined));
}

/** A picture in the player's hat. It fits the box that CSS gives it, as an image does. */
export function Dressed(props: Props): ReactNode {
  const { picture, className = '', outfit, slots = ['hat'], fit = 'body' } = props;
  const own = useArcade(useShallow(outfitOf));
  const worn = Object.entries(outfit ?? own).filter(([slot]) => slots.some((one) => one === slot));
  const bare = <img className={`dressed ${className}`} src={picture} alt="" />;
  if (worn.length === 0) return bare;
  return (
    <Wearing
      picture={picture}
      className={className}
      outfit={Object.fromEntries(worn)}
      fit={fit}
      bare={bare}
    />
  );
}

function Wearing({
  bare,
  ...props
}: Required<Omit<Props, 'slots'>> & { bare: ReactNode }): ReactNode {
  const module = useLoaded(fetchLayers) ?? fetched;
  return module ? <module.Layers {...props} /> : bare;
}
