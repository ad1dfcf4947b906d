import type { ReactNode } from 'react';
import { extraModes, type Cabinet } from '../../core/cabinet';
import { points } from '../../core/message';
import { dailyBest } from '../../scores/bests';
import { currentStreak } from '../../scores/daily';
import { hasAssists } from '../../storage/settings';
import { t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { addressOf, DAILIES } from '../routes';
import { useToday } from '../useToday';

/** The other ways to play, kept to one side of the main menu. */
export function Extras({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const runs = useArcade((arcade) => arcade.runs);
  const days = useArcade((arcade) => arcade.days);
  const today = useToday();
  const settings = useArcade((arcade) => arcade.settings);
  const best = dailyBest(runs, cabinet.id, today, hasAssists(settings));
  const streak = currentStreak(days, today);
  const words = wordsOf(cabinet);
  const daily = [
    best
      ? words(best.assisted ? 'menu.todaysBestAssisted' : 'menu.todaysBest', {
          score: points(best.score),
        })
      : t('menu.sameForAll'),
    streak > 0 && t('menu.streak', { streak }),
  ];

  return (
    <nav className="extras" aria-label={t('menu.more')}>
      {extraModes(cabinet).map(({ id }) => (
        <a key={id} className="button ticket" href={addressOf(cabinet, 'play', id)}>
          {wordsOf(cabinet, id)('name')} <small>{wordsOf(cabinet, id)('tagline')}</small>
        </a>
      ))}
      <a className="button ticket" href={addressOf(cabinet, 'daily')}>
        {t('dailyRun')} <small>{daily.filter(Boolean).join(' · ')}</small>
      </a>
      <a className="button ticket" href={DAILIES}>
        {t('menu.dailies')}
      </a>
      <a className="button ticket" href="#/party">
        {t('party')}
      </a>
      {cabinet.practiceMode && (
        <a className="button ticket" href={addressOf(cabinet, 'practice')}>
          {t('practice')} <small>{t('practice.tagline')}</small>
        </a>
      )}
    </nav>
  );
}
