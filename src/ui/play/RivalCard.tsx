import type { ReactNode } from 'react';
import { points, type Words } from '../../core/message';
import type { Rival } from '../../runtime/runSpec';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { PlayerName } from '../parts/PlayerName';
import './RivalCard.css';

/** Both running totals in a race. */
export function RivalCard({ rival, words }: { rival: Rival; words: Words }): ReactNode {
  const theirs = useArcade(({ progress }) => progress?.rivalScore ?? 0);
  const ours = useArcade(({ progress }) => progress?.status.total ?? 0);
  return (
    <p className="rival card">
      <span>
        <PlayerName name={rival.name} /> <b>{words(points(theirs))}</b>
      </span>{' '}
      <span>
        {t('race.you')} <b>{words(points(ours))}</b>
      </span>
    </p>
  );
}
