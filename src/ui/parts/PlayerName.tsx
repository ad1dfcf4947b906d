import type { ReactNode } from 'react';
import { t, type ShellMessageId } from '../../text/translate';

/** A name keeps its own direction of writing, and is left alone when the page is translated. */
export function PlayerName({ name }: { name: string }): ReactNode {
  return <bdi translate="no">{name}</bdi>;
}

const BLANK = '\u{FFFC}';

/** A sentence with a `{name}` in it. Each part is an element, which translating the page needs. */
export function WithName({ id, name }: { id: ShellMessageId; name: string }): ReactNode {
  const [before, after] = t(id, { name: BLANK }).split(BLANK);
  return (
    <span>
      <span>{before}</span>
      <PlayerName name={name} />
      <span>{after}</span>
    </span>
  );
}
