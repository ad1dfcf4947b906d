import type { ReactNode } from 'react';
import type { GameInfo } from '../../core/info';
import { currentStreak, triesOn } from '../../storage/daily';
import { bestScore } from '../../storage/tables';
import { useArcade } from '../context';
import { addressOf } from '../routes';

/** The other ways to play, kept to one side of the main menu. */
export function Extras({ info }: { info: GameInfo }): ReactNode {
  const runs = useArcade((arcade) => arcade.runs);
  const days = useArcade((arcade) => arcade.days);
  const today = useArcade((arcade) => arcade.today());
  const best = bestScore(triesOn(runs, info.id, today));
  const streak = currentStreak(days, info.id, today);
  const daily = [
    best === undefined ? 'The same for everyone today' : `Today’s best ${info.showScore(best)}`,
    streak > 0 && `${streak}-day streak`,
  ];

  return (
    <nav className="extras" aria-label="More ways to play">
      {!info.modesAreDifficulties &&
        info.modes.slice(1).map(({ id, title, tagline }) => (
          <a key={id} className="button ticket" href={addressOf(info, 'play', id)}>
            {title} <small>{tagline}</small>
          </a>
        ))}
      <a className="button ticket" href={addressOf(info, 'daily')}>
        Daily run <small>{daily.filter(Boolean).join(' · ')}</small>
      </a>
    </nav>
  );
}
