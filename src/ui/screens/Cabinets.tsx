import type { ReactNode } from 'react';
import type { GameInfo } from '../../core/info';
import { games } from '../../games/catalogue';
import type { SavedRun } from '../../storage/savedRun';
import { bestScore, runsIn } from '../../storage/tables';
import { useArcade } from '../context';
import { addressOf } from '../routes';

function bestOf(runs: readonly SavedRun[], info: GameInfo): string {
  const modes = info.modesAreDifficulties ? info.modes : [info.modes[0]];
  const best = bestScore(
    modes.flatMap(({ id: mode }) =>
      [false, true].flatMap((assisted) => runsIn(runs, { game: info.id, mode, assisted })),
    ),
  );
  return best === undefined ? 'No score yet' : `Best ${info.showScore(best)}`;
}

interface Props {
  current: GameInfo;
  /** The game that Escape leads to. */
  back?: GameInfo;
}

export function Cabinets({ current, back }: Props): ReactNode {
  const runs = useArcade((arcade) => arcade.runs);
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
            <b>{info.title}</b> <small>{bestOf(runs, info)}</small>
          </span>
        </a>
      ))}
    </nav>
  );
}
