import type { ReactNode } from 'react';
import { points, type Words } from '../../core/message';
import type { Rival } from '../../runtime/runSpec';
import { winnerBy } from '../../scores/rivalry';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { PlayerName } from '../parts/PlayerName';
import './RivalCard.css';

/** Both running totals in a race, and who leads. A rival with no ghost stands at their last score. */
export function RivalCard({ rival, words }: { rival: Rival; words: Words }): ReactNode {
  const atFirst = rival.ghost ? 0 : rival.score;
  const theirs = useArcade(({ progress }) => progress?.rivalScore ?? atFirst);
  const ours = useArcade(({ progress }) => progress?.status.total ?? 0);
  const leader = winnerBy(ours - theirs);
  return (
    <p className="rival card" data-leader={leader}>
      <span data-leads={leader === 'rival'}>
        <PlayerName name={rival.name} /> <b>{words(points(theirs))}</b>
      </span>{' '}
      <span data-leads={leader === 'player'}>
        <span>{t('race.you')}</span> <b>{words(points(ours))}</b>
      </span>{' '}
      <small className="unseen">{t(`race.leader.${leader}`)}</small>
    </p>
  );
}
