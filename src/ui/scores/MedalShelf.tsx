import { useId, type ReactNode } from 'react';
import { listedModes } from '../../core/cabinet';
import { sum } from '../../core/math';
import { shownCabinets } from '../../games/catalogue';
import { MEDALS } from '../../scores/leagues';
import { medalsHeld } from '../../scores/medals';
import { t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { MEDAL_PICTURES } from '../parts/medalPictures';
import './MedalShelf.css';

/** The medals won and still to win in every mode of the arcade. */
export function MedalShelf({ assisted }: { assisted: boolean }): ReactNode {
  const runs = useArcade((arcade) => arcade.runs);
  const headingId = useId();
  const games = shownCabinets.map((cabinet) => ({
    cabinet,
    modes: listedModes(cabinet).map(({ id }) => ({
      id,
      held: medalsHeld(runs, cabinet, id, assisted),
    })),
  }));
  const counts = games.flatMap(({ modes }) => modes.map(({ held }) => held));

  return (
    <section className="card" aria-labelledby={headingId}>
      <h2 id={headingId}>
        {t('shelf', { held: sum(counts), all: counts.length * MEDALS.length })}
      </h2>
      <div className="shelf">
        {games.map(({ cabinet, modes }) => (
          <div key={cabinet.id}>
            <img src={cabinet.pictures.cabinet} alt="" />
            <h3>{wordsOf(cabinet)('title')}</h3>
            <ul aria-label={wordsOf(cabinet)('title')}>
              {modes.map(({ id, held }) => (
                <li key={id}>
                  <span>{wordsOf(cabinet, id)('name')}</span>
                  {MEDALS.map((medal, index) => (
                    <img
                      key={medal}
                      src={MEDAL_PICTURES[medal]}
                      alt={index < held ? t(`medal.${medal}.picture`) : ''}
                      data-won={index < held}
                    />
                  ))}
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}
