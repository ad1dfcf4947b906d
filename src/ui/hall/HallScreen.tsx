import type { ReactNode } from 'react';
import { extraModes } from '../../core/cabinet';
import { figure } from '../../core/message';
import { onlyCabinet, shownCabinets } from '../../games/catalogue';
import { currentStreak } from '../../scores/daily';
import { runsToContinue } from '../../scores/run';
import { addressOf, DAILIES, RACES } from '../../store/routes';
import { t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { Icon } from '../parts/Icon';
import { Page } from '../parts/Page';
import { LaterStarts } from './LaterStarts';
import { racesToAnswer } from './racesToAnswer';
import { Waiting } from './Waiting';
import './HallScreen.css';

/** All that there is to play alone: each game with its later starts, the daily, and races to answer. */
export function HallScreen(): ReactNode {
  const current = useArcade(({ visit }) => visit.cabinet);
  const streak = useArcade(({ days, today }) => currentStreak(days, today));
  const suspended = useArcade((arcade) => arcade.suspended);
  const races = useArcade(racesToAnswer);
  return (
    <Page title={t(onlyCabinet ? 'hall.alone' : 'hall.title')} width="wide">
      <nav className="hall" aria-label={t('menu.games')}>
        <ul>
          {shownCabinets.map((cabinet) => (
            <li key={cabinet.id}>
              <a
                className="cabinet"
                href={addressOf(cabinet)}
                data-first={cabinet === current || undefined}
              >
                <img src={cabinet.pictures.cabinet} alt="" width={240} height={320} />
                <b>{wordsOf(cabinet)('title')}</b> <small>{wordsOf(cabinet)('tagline')}</small>{' '}
                {runsToContinue(suspended, cabinet.id).length > 0 && <Waiting />}
              </a>
              {extraModes(cabinet).map(({ id }) => (
                <LaterStarts key={id} cabinet={cabinet} mode={id} />
              ))}
            </li>
          ))}
        </ul>
        <div className="actions">
          <a className="button step" href={DAILIES}>
            <Icon name="calendar" /> <span>{t('menu.daily')}</span>{' '}
            {streak > 0 && <mark>{t('menu.streak', { streak })}</mark>}
          </a>
          {races > 0 && (
            <a className="button" href={RACES} aria-label={t('menu.races', { count: races })}>
              <Icon name="ghost" /> <span>{t('menu.reply')}</span> <mark>{t(figure(races))}</mark>
            </a>
          )}
        </div>
      </nav>
    </Page>
  );
}
