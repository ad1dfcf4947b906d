import { useRef, useState, type ReactNode } from 'react';
import { figure } from '../../core/message';
import { shownCabinets } from '../../games/catalogue';
import { longestStreak, midnightOf, monthOf } from '../../scores/calendar';
import { currentStreak } from '../../scores/daily';
import { wasPlayed } from '../../scores/days';
import { isOpenOn } from '../../scores/leadingDaily';
import { showDate } from '../../text/dates';
import { t } from '../../text/translate';
import flame from '../art/flame.svg';
import trophy from '../art/trophy.svg';
import { useArcade } from '../context';
import { Page } from '../parts/Page';
import { Calendar } from './Calendar';
import { Countdown } from './Countdown';
import { DailyTicket } from './DailyTicket';
import { Poster } from './Poster';
import './DailyScreen.css';

export default function DailyScreen(): ReactNode {
  const days = useArcade((arcade) => arcade.days);
  const today = useArcade((arcade) => arcade.today);
  // Until another is picked, the page follows the date.
  const [picked, setPicked] = useState<number>();
  const day = picked !== undefined && isOpenOn(picked, today) ? picked : today;
  const pick = (one: number): void => setPicked(one === today ? undefined : one);
  const playLink = useRef<HTMLAnchorElement>(null);
  const streak = currentStreak(days, today);
  const advice = streak > 0 ? 'daily.keep' : 'daily.begin';
  const figures = [
    ['daily.streak', flame, streak],
    ['daily.longest', trophy, longestStreak(days)],
  ] as const;

  return (
    <Page title={t('daily.title')} kicker={showDate(midnightOf(today), 'long')} width="wide">
      <div className="dailies">
        <Poster {...{ day, today, playLink }} onPick={pick} />
        <details className="card others">
          <summary>{t('daily.others')}</summary>
          <nav aria-label={t('daily.runs')}>
            {shownCabinets.map((cabinet) => (
              <DailyTicket key={cabinet.id} {...{ cabinet, today }} />
            ))}
          </nav>
        </details>
        <section className="card centred" aria-label={t('daily.record')}>
          <div className="streaks">
            {figures.map(([label, picture, count]) => (
              <p key={label} className="final-score">
                <img src={picture} alt="" />
                <strong>
                  <small>{t(label)}</small> <span>{t(figure(count))}</span>
                </strong>
              </p>
            ))}
          </div>
          <Calendar
            // It turns to the month of the day that is picked.
            key={monthOf(day)}
            {...{ days, today }}
            picked={day}
            onPick={(one) => {
              pick(one);
              playLink.current?.focus();
            }}
          />
          <p>
            <span>{t(wasPlayed(days, today) ? 'daily.kept' : advice)}</span> <Countdown />
          </p>
        </section>
      </div>
    </Page>
  );
}
