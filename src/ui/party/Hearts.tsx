import type { ReactNode } from 'react';
import { livesOf } from '../../party/hotPotato';
import type { Match } from '../../party/match';
import { t } from '../../text/translate';
import heart from './heart.svg';

/** A player's lives. One that was lost on the last turn is seen to go. */
export function Hearts({ match, player }: { match: Match; player: number }): ReactNode {
  const lives = livesOf(match, player);
  const last = match.turns.at(-1);
  const hasJustLost = last?.player === player && last.score === 0;
  const classOf = (index: number): string | undefined => {
    if (index < lives) return undefined;
    return index === lives && hasJustLost ? 'lost just-lost' : 'lost';
  };
  return (
    <span className="hearts">
      {Array.from({ length: match.lives }, (_, index) => (
        <img
          key={index}
          src={heart}
          alt={index === 0 ? t('party.lives', { lives }) : ''}
          className={classOf(index)}
        />
      ))}
    </span>
  );
}
