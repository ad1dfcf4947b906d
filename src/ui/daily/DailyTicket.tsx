import type { ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import { points } from '../../core/message';
import { dailyBest } from '../../scores/bests';
import { triesOn } from '../../scores/daily';
import { begunDaily } from '../../scores/run';
import { hasAssists } from '../../storage/settings';
import { addressOf } from '../../store/routes';
import { t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';

interface Props {
  cabinet: Cabinet;
  today: number;
}

/** The way into one game's plain daily run, and how it has gone today. */
export function DailyTicket({ cabinet, today }: Props): ReactNode {
  const runs = useArcade((arcade) => arcade.runs);
  const settings = useArcade((arcade) => arcade.settings);
  const words = wordsOf(cabinet, cabinet.dailyMode);
  const best = dailyBest(runs, cabinet.id, today, hasAssists(settings));
  const isPlayed = triesOn(runs, cabinet.id, today).length > 0;
  const begun = useArcade(({ suspended }) =>
    begunDaily(suspended, cabinet.id, cabinet.dailyMode, today),
  );
  const action = isPlayed ? 'daily.again' : 'daily.play';
  const standing = best
    ? words(best.assisted ? 'menu.todaysBestAssisted' : 'menu.todaysBest', {
        score: points(best.score),
      })
    : t(isPlayed ? 'daily.played' : 'daily.notPlayed');

  return (
    <a
      className="daily"
      href={begun ? addressOf(cabinet, 'run', begun.id) : addressOf(cabinet, 'daily')}
      data-played={isPlayed}
    >
      <img src={cabinet.pictures.cabinet} alt="" width={240} height={320} />
      <span>
        <b>{wordsOf(cabinet)('title')}</b>{' '}
        <small>{begun && !best ? t('daily.begun') : standing}</small>
      </span>{' '}
      <span className="button small">{t(begun ? 'continue' : action)}</span>
    </a>
  );
}
