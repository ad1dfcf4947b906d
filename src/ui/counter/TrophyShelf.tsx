import { useId, type ReactNode } from 'react';
import { medalId } from '../../career/awards';
import { hasFeat, type Progress } from '../../career/progress';
import { listedModes, newSetup, versionOf, type Cabinet } from '../../core/cabinet';
import { sum } from '../../core/math';
import { points } from '../../core/message';
import { shownCabinets } from '../../games/catalogue';
import { MEDALS, type Medal } from '../../scores/leagues';
import { t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { MEDAL_PICTURES } from '../parts/medalPictures';
import { Cup } from './Cup';
import './TrophyShelf.css';

interface Trophy {
  name: string;
  /** A single level has a medal, and a whole mode a cup. */
  isLevel: boolean;
  held: readonly Medal[];
  /** What wins the next. */
  aim?: string;
}

function trophiesOf(progress: Progress, cabinet: Cabinet): Trophy[] {
  return listedModes(cabinet).flatMap(({ id }) =>
    versionOf(cabinet, newSetup(cabinet, id, 0)).tables.map(({ level, medals }) => {
      const words = wordsOf(cabinet, id);
      const held = MEDALS.filter((medal) =>
        hasFeat(progress, 'medal', medalId(cabinet.id, id, level, medal)),
      );
      const [next, needed] = [MEDALS[held.length], medals[held.length] ?? 0];
      return {
        name: level ? t('table.level', { level }) : words('name'),
        isLevel: level !== undefined,
        held,
        aim: next && words(`summary.wins.${next}`, { score: points(needed) }),
      };
    }),
  );
}

function Place({ name, isLevel, held, aim }: Trophy): ReactNode {
  const best = held.at(-1);
  return (
    <li data-medal={best ?? 'none'}>
      <span className="stand">
        {isLevel ? (
          <img src={MEDAL_PICTURES[best ?? 'bronze']} alt="" />
        ) : (
          <Cup stars={held.length} />
        )}
      </span>
      <b>{name}</b> {best && <span className="unseen">{t(`medal.${best}.picture`)}</span>}{' '}
      <small>{aim}</small>
    </li>
  );
}

/** The best medal of every table. They are progress, so they outlast the scores that won them. */
export function TrophyShelf(): ReactNode {
  const progress = useArcade((arcade) => arcade.progress);
  const headingId = useId();
  const shelves = shownCabinets.map((cabinet) => ({
    title: wordsOf(cabinet)('title'),
    trophies: trophiesOf(progress, cabinet),
  }));
  const all = shelves.flatMap(({ trophies }) => trophies);
  const held = sum(all.map((trophy) => trophy.held.length));
  return (
    <section className="trophies" aria-labelledby={headingId}>
      <h2 id={headingId}>{t('shelf', { held, all: all.length * MEDALS.length })}</h2>
      {shelves.map(({ title, trophies }) => (
        <div key={title} style={{ flexGrow: trophies.length }}>
          <h3>{title}</h3>
          <ul aria-label={title}>
            {trophies.map((trophy) => (
              <Place key={trophy.name} {...trophy} />
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
