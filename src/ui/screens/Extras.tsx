import type { ReactNode } from 'react';
import type { GameInfo } from '../../core/info';
import { currentStreak } from '../../storage/daily';
import { dailyBest } from '../../store/bests';
import { useArcade } from '../context';
import { addressOf } from '../routes';
import { useToday } from '../useToday';

/** The other ways to play, kept to one side of the main menu. */
export function Extras({ info }: { info: GameInfo }): ReactNode {
  const runs = useArcade((arcade) => arcade.runs);
  const days = useArcade((arcade) => arcade.days);
  const today = useToday();
  const settings = useArcade((arcade) => arcade.settings);
  const best = dailyBest(runs, info.id, today, settings);
  const streak = currentStreak(days, info.id, today);
  const daily = [
    best
      ? `Today’s best ${info.showScore(best.score)}${best.assisted ? ' (assisted)' : ''}`
      : 'The same for everyone today',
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
