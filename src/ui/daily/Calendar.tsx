import { useState, type ReactNode } from 'react';
import { hasFeat } from '../../career/progress';
import { figure } from '../../core/message';
import { calendarOf, firstDayOf, midnightOf, monthOf } from '../../scores/calendar';
import { daysPlayed, type Days } from '../../scores/days';
import { FIRST_DAY, isOpenOn } from '../../scores/leadingDaily';
import { firstWeekday, showDate } from '../../text/dates';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { TurnButton } from './TurnButton';

/** 4 January 1970 was a Sunday. */
const WEEK = [3, 4, 5, 6, 7, 8, 9];
const LABELS = { played: 'daily.datePlayed', late: 'daily.dateLate', none: 'daily.date' } as const;

interface Props {
  days: Days;
  today: number;
  picked: number;
  onPick: (day: number) => void;
}

/** A month at a time. A day that was played holds a coin, and one that was played late a diamond. */
export function Calendar({ days, today, picked, onPick }: Props): ReactNode {
  const progress = useArcade((arcade) => arcade.progress);
  const [month, setMonth] = useState(monthOf(picked));
  const earliest = monthOf(Math.min(FIRST_DAY, daysPlayed(days)[0]?.[0] ?? today));
  const { offset, dates } = calendarOf(days, month, firstWeekday());
  const title = showDate(midnightOf(firstDayOf(month)), 'month');

  return (
    <div className="calendar">
      <TurnButton
        label={t('daily.earlier')}
        onTurn={month > earliest && (() => setMonth(month - 1))}
      />
      <h2 aria-live="polite">{title}</h2>
      <TurnButton
        isForward
        label={t('daily.later')}
        onTurn={month < monthOf(today) && (() => setMonth(month + 1))}
      />
      <div aria-hidden="true">
        {WEEK.map((day) => (
          <small key={day}>{showDate(midnightOf(day + firstWeekday()), 'initial')}</small>
        ))}
      </div>
      <ol aria-label={title}>
        {dates.map(({ day, date, isPlayed }) => {
          const mark = isPlayed ? 'played' : hasFeat(progress, 'late', day) ? 'late' : 'none';
          const face = (
            <>
              <span aria-hidden="true">{t(figure(date))}</span>
              <span className="unseen">
                {t(LABELS[mark], { date: showDate(midnightOf(day), 'long') })}
              </span>
            </>
          );
          return (
            <li
              key={day}
              aria-current={day === today ? 'date' : undefined}
              data-mark={mark}
              data-open={isOpenOn(day, today)}
              style={date === 1 ? { gridColumn: offset + 1 } : undefined}
            >
              {isOpenOn(day, today) ? (
                // A month of stops would make every lap long, so keys use the poster's arrows.
                <button
                  type="button"
                  tabIndex={-1}
                  aria-pressed={day === picked}
                  onClick={() => onPick(day)}
                >
                  {face}
                </button>
              ) : (
                face
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
