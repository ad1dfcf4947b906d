import { useEffect, useState, type ReactNode, type Ref } from 'react';
import { hasFeat } from '../../career/progress';
import { rivalOfDay } from '../../career/rivals';
import { loadRivalGhost } from '../../controller/rivalGhosts';
import { isPlainMode } from '../../core/cabinet';
import { points } from '../../core/message';
import { shownCabinets } from '../../games/catalogue';
import { dailyBest } from '../../scores/bests';
import { midnightOf } from '../../scores/calendar';
import {
  aboutRule,
  hasPlayedLeading,
  isOpenOn,
  leadingDailyOn,
  nameOfRule,
  type LeadingDaily,
} from '../../scores/leadingDaily';
import { begunDaily, isLate } from '../../scores/run';
import { hasAssists } from '../../storage/settings';
import { addressOf, addressOfDaily } from '../../store/routes';
import { showDate } from '../../text/dates';
import { listOf, t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { IconLabel } from '../parts/Icon';
import { Face } from '../rivals/Face';
import { nameOf } from '../rivals/rivalWords';
import { TurnButton } from './TurnButton';

/** The score of that day's rival, once its run has been worked out. */
function useRivalMark(day: number): number | undefined {
  const [found, setFound] = useState<{ day: number; mark?: number }>();
  useEffect(() => {
    const leaving = new AbortController();
    async function find(): Promise<void> {
      const daily = leadingDailyOn(day, shownCabinets);
      const rival = rivalOfDay(daily.cabinet, day);
      const ghost = rival && (await loadRivalGhost(daily, rival));
      await ghost?.workAhead('urgent', leaving.signal);
      if (!leaving.signal.aborted) setFound({ day, mark: ghost?.mark });
    }
    // A failure is told if the player does play.
    find().catch(() => undefined);
    return () => leaving.abort();
  }, [day]);
  return found?.day === day ? found.mark : undefined;
}

/** The rival's score, and the player's. */
function Standing({ daily, isBegun }: { daily: LeadingDaily; isBegun: boolean }): ReactNode {
  const { cabinet, setup, day } = daily;
  const runs = useArcade((arcade) => arcade.runs);
  const isAssisted = useArcade(({ settings }) => hasAssists(settings));
  const wasLate = useArcade(({ progress }) => hasFeat(progress, 'late', day));
  const words = wordsOf(cabinet, setup.mode);
  const rival = rivalOfDay(cabinet, day);
  const mark = useRivalMark(day);
  const best = dailyBest(runs, cabinet.id, day, isAssisted, true);
  const isBeaten = (best?.score ?? 0) > (mark ?? Infinity);
  const label = best?.assisted ? 'daily.yourBestAssisted' : 'daily.yourBest';
  const state = listOf([
    best && t(label),
    wasLate && t('daily.late'),
    isBegun && !best && t('daily.begun'),
  ]);
  return (
    <div className="standing">
      {rival && (
        <p>
          <Face {...{ rival, isBeaten }} />
          <span>
            <small>{t(isBeaten ? 'ladder.beaten' : 'rival.toBeat', { name: nameOf(rival) })}</small>{' '}
            <b>{mark === undefined ? '…' : words(points(mark))}</b>
          </span>
        </p>
      )}
      {state && (
        <p>
          <span>
            <small>{state}</small> {best && <b>{words(points(best.score))}</b>}
          </span>
        </p>
      )}
    </div>
  );
}

interface Props {
  day: number;
  today: number;
  onPick: (day: number) => void;
  playLink: Ref<HTMLAnchorElement>;
}

/** One day's leading daily. Its two arrows are how a key, a pad or a switch reaches any past day. */
export function Poster({ day, today, onPick, playLink }: Props): ReactNode {
  const daily = leadingDailyOn(day, shownCabinets);
  const { cabinet, setup, rule } = daily;
  const isPlayed = useArcade(({ runs }) => hasPlayedLeading(runs, daily));
  const begun = useArcade(({ suspended }) => begunDaily(suspended, cabinet.id, setup.mode, day));
  const isTooLate = begun ? isLate(begun) : day < today;
  const action = isPlayed ? 'daily.again' : 'daily.play';
  return (
    <section className="day-poster card" aria-label={t('daily.leading')} data-game={cabinet.place}>
      <div className="bill" aria-live="polite" aria-atomic="true">
        <p className="date">
          {day === today ? t('daily.today') : showDate(midnightOf(day), 'long')}
        </p>
        <img src={cabinet.pictures.cabinet} alt="" width={240} height={320} />
        <div>
          <mark>
            {wordsOf(cabinet, setup.mode)(isPlainMode(cabinet, setup.mode) ? 'title' : 'name')}
          </mark>
          <h2 className="headline">{t(nameOfRule(cabinet, rule))}</h2>
          <p>{t(aboutRule(cabinet, rule))}</p>
        </div>
      </div>
      <Standing daily={daily} isBegun={begun !== undefined} />
      <div className="day-picker">
        <TurnButton
          label={t('daily.dayBefore')}
          onTurn={isOpenOn(day - 1, today) && (() => onPick(day - 1))}
        />
        <a
          ref={playLink}
          className="button primary"
          href={begun ? addressOf(cabinet, 'run', begun.id) : addressOfDaily(day)}
          data-first
        >
          <IconLabel name="play">{t(begun ? 'continue' : action)}</IconLabel>
        </a>
        <TurnButton
          isForward
          label={t('daily.dayAfter')}
          onTurn={day < today && (() => onPick(day + 1))}
        />
      </div>
      {isTooLate && <small className="late-note">{t('daily.lateNote')}</small>}
    </section>
  );
}
