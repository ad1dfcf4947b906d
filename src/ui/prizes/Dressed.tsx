import type { ReactNode } from 'react';
import type { Outfit } from '../../core/outfit';
import './Dressed.css';

interface Props {
  /** One of the cast's. */
  picture: string;
  className?: string;
  /** The player's own, unless given. */
  outfit?: Outfit;
}

export function Dressed({ picture, className = '' }: Props): ReactNode {
  return <img className={`dressed ${className}`} src={picture} alt="" />;
}
