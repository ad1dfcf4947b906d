import type { ReactNode } from 'react';
import { modeOf, type GameInfo } from '../../core/info';
import { games } from '../../games/catalogue';
import type { SavedRun } from '../../storage/savedRun';
import type { Settings } from '../../storage/settings';
import { menuBest } from '../../store/bests';
import { useArcade } from '../context';
import { addressOf } from '../routes';

function bestOf(runs: readonly SavedRun[], info: GameInfo, settings: Settings): string {
  const best = menuBest(runs, info, settings);
  if (!best) {
    const hasScored = runs.some(({ game, result }) => game === info.id && result.score > 0);
    return hasScored ? 'No ranked score yet' : 'No score yet';
  }
  const isPlain = !info.modesAreDifficulties && best.mode === info.modes[0].id;
  const marks = [!isPlain && modeOf(info, best.mode)?.title, best.assisted && 'assisted'];
  const where = marks.filter(Boolean).join(', ');
  return `Best ${info.showScore(best.score)}${where && ` (${where})`}`;
}

interface Props {
  current: GameInfo;
  /** The game that Escape leads to. */
  back?: GameInfo;
}

export function Cabinets({ current, back }: Props): ReactNode {
  const runs = useArcade((arcade) => arcade.runs);
  const settings = useArcade((arcade) => arcade.settings);
  return (
    <nav className="cabinets" aria-label="Games">
      <h2>In the arcade</h2>
      {games.map((info) => (
        <a
          key={info.id}
          href={addressOf(info)}
          aria-current={info === current ? 'page' : undefined}
          data-back={info === back || undefined}
          data-one-way
        >
          <img src={info.pictures.cabinet} alt="" width={240} height={320} />
          <span>
            <b>{info.title}</b> <small>{bestOf(runs, info, settings)}</small>
          </span>
        </a>
      ))}
    </nav>
  );
}
