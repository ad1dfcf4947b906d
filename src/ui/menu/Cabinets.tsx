import type { ReactNode } from 'react';
import { chosenMode, isPlainMode, type Cabinet } from '../../core/cabinet';
import { points } from '../../core/message';
import { cabinets } from '../../games/catalogue';
import { menuBest } from '../../scores/bests';
import { isCurrent } from '../../scores/leagues';
import type { SavedRun } from '../../scores/savedRun';
import { hasAssists, type Settings } from '../../storage/settings';
import { listOf, t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { addressOf } from '../routes';
import './Cabinets.css';

function bestOf(runs: readonly SavedRun[], cabinet: Cabinet, settings: Settings): string {
  const next = { mode: chosenMode(cabinet, settings.difficulties), assisted: hasAssists(settings) };
  const best = menuBest(runs, cabinet, next);
  if (!best) {
    const hasScored = runs.some(({ game, result }) => game === cabinet.id && result.score > 0);
    return t(hasScored ? 'menu.noRankedScore' : 'menu.noScore');
  }
  const words = wordsOf(cabinet, best.mode);
  const where = listOf([
    !isPlainMode(cabinet, best.mode) && words('name'),
    !isCurrent(best, cabinet) && t('menu.earlierRules'),
    best.assisted && t('menu.assisted'),
  ]);
  return words(where ? 'menu.bestIn' : 'menu.best', { score: points(best.score), where });
}

interface Props {
  current: Cabinet;
  /** The game that Escape leads to. */
  back?: Cabinet;
}

export function Cabinets({ current, back }: Props): ReactNode {
  const runs = useArcade((arcade) => arcade.runs);
  const settings = useArcade((arcade) => arcade.settings);
  return (
    <nav className="cabinets" aria-label={t('menu.games')}>
      <h2>{t('menu.inTheArcade')}</h2>
      {cabinets.map((cabinet) => (
        <a
          key={cabinet.id}
          href={addressOf(cabinet)}
          aria-current={cabinet === current ? 'page' : undefined}
          data-back={cabinet === back || undefined}
          data-one-way
        >
          <img src={cabinet.pictures.cabinet} alt="" width={240} height={320} />
          <span>
            <b>{wordsOf(cabinet)('title')}</b> <small>{bestOf(runs, cabinet, settings)}</small>
          </span>
        </a>
      ))}
    </nav>
  );
}
