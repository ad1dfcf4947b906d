import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { nextThing } from '../../career/nextThing';
import type { Cabinet } from '../../core/cabinet';
import { shownCabinets } from '../../games/catalogue';
import { currentStreak } from '../../scores/daily';
import { aboutRule, nameOfRule } from '../../scores/leadingDaily';
import { addressOf, addressOfDaily } from '../../store/routes';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { MissionLine } from '../missions/MissionLine';
import { MissionLink } from '../missions/MissionLink';
import { Icon } from '../parts/Icon';
import { Tickets } from '../parts/Tickets';
import { describeWhereabouts } from '../play/whereabouts';
import './NextThingLink.css';

/** What the host says: the one thing to do next. It is a link that does it. */
export function NextThingLink({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const past = useArcade(
    useShallow(({ runs, suspended, progress, today }) => ({ runs, suspended, progress, today })),
  );
  const streak = useArcade(({ days, today }) => currentStreak(days, today));
  const next = nextThing(past, shownCabinets, cabinet);

  if (next.to === 'continue')
    return (
      <a className="speech continue" href={addressOf(cabinet, 'run', next.run.id)} data-first>
        <span>
          <b>{t('continue')}</b>{' '}
          <span>{describeWhereabouts(cabinet, next.run, next.run.whereabouts, past.today)}</span>
        </span>
        <Icon name="play" />
      </a>
    );
  if (next.to === 'daily') {
    const { day, cabinet: game, rule } = next.daily;
    return (
      <a className="speech" href={addressOfDaily(day)} data-one-way>
        <span>
          <b>
            <span>{t('next.daily')}</span>{' '}
            {streak > 0 && <mark>{t('menu.streak', { streak })}</mark>}
          </b>{' '}
          <span className="rule-of-day">
            <img src={game.pictures.cabinet} alt="" />
            <span>
              <span>{t(nameOfRule(game, rule))}</span> <small>{t(aboutRule(game, rule))}</small>
            </span>
          </span>
        </span>
        <Icon name="play" />
      </a>
    );
  }
  const { mission } = next;
  return (
    <MissionLink mission={mission} className="speech" data-one-way>
      <span>
        <b>
          <span>{t('next.mission')}</span> <Tickets count={mission.tickets} />
        </b>{' '}
        <MissionLine
          mission={mission}
          showsPlace={mission.cabinet !== cabinet || mission.mode !== cabinet.modes[0].id}
        />
      </span>
      <Icon name="play" />
    </MissionLink>
  );
}
