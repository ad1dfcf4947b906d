import type { ReactNode } from 'react';

/** A name keeps its own direction of writing, and is left alone when the page is translated. */
export function PlayerName({ name }: { name: string }): ReactNode {
  return <bdi translate="no">{name}</bdi>;
}
