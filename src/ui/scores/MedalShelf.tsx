import { useId, type ReactNode } from 'react';
import { listedModes, newSetup, versionOf, type Cabinet } from '../../core/cabinet';
import { sum } from '../../core/math';
import { shownCabinets } from '../../games/catalogue';
import { MEDALS } from '../../scores/leagues';
import { medalsHeld } from '../../scores/medals';
import { t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { MEDAL_PICTURES } from '../parts/medalPictures';
import './MedalShelf.css';

function tally(tables: readonly { held: number }[]): { part: number; whole: number } {
  return { part: sum(tables.map(({ held }) => held)), whole: tables.length * MEDALS.length };
}

function Medals({ held }: { held: number }): ReactNode {
  return MEDALS.map((medal, index) => (
    <img
      key={medal}
      src={MEDAL_PICTURES[medal]}
      alt={index < held ? t(`medal.${medal}.picture`) : ''}
      data-won={index < held}
    />
  ));
}

interface Props {
  /** This game comes first, and it alone is unfolded, once it has a medal. */
  inView: Cabinet;
  assisted: boolean;
}

/** The medals won and still to win in every table of the arcade. */
export function MedalShelf({ inView, assisted }: Props): ReactNode {
  const runs = useArcade((arcade) => arcade.runs);
  const headingId = useId();
  const games = [inView, ...shownCabinets.filter(({ id }) => id !== inView.id)].map((cabinet) => ({
    cabinet,
    tables: listedModes(cabinet).flatMap(({ id }) =>
      versionOf(cabinet, newSetup(cabinet, id, 0)).tables.map(({ level }) => ({
        name: level ? t('table.level', { level }) : wordsOf(cabinet, id)('name'),
        level,
        held: medalsHeld(runs, cabinet, id, assisted, level),
      })),
    ),
  }));
  const { part, whole } = tally(games.flatMap(({ tables }) => tables));

  return (
    <section className="card" aria-labelledby={headingId}>
      <h2 id={headingId}>{t('shelf', { held: part, all: whole })}</h2>
      <div className="shelf">
        {games.map(({ cabinet, tables }) => (
          <details key={cabinet.id} open={cabinet === inView && tally(tables).part > 0}>
            <summary>
              <img src={cabinet.pictures.cabinet} alt="" />
              <h3>{wordsOf(cabinet)('title')}</h3> <small>{t('outOf', tally(tables))}</small>
              <span className="plank" aria-hidden="true">
                {tables.map(({ name, held }) => (
                  <Medals key={name} held={held} />
                ))}
              </span>
            </summary>
            <ul aria-label={wordsOf(cabinet)('title')}>
              {tables.map(({ name, level, held }) => (
                <li key={name} data-level={level}>
                  <span>{name}</span>
                  <Medals held={held} />
                </li>
              ))}
            </ul>
          </details>
        ))}
      </div>
    </section>
  );
}
