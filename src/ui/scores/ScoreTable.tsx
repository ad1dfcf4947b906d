import type { ReactNode } from 'react';
import type { GameInfo, TableInfo } from '../../core/info';
import { itemAt } from '../../core/lists';
import type { SavedRun } from '../../storage/savedRun';
import { MEDALS, PLACES, rank, type Entry } from '../../storage/tables';
import { describeManner } from '../manner';
import { Icon } from '../parts/Icon';
import { MEDAL_PICTURES } from '../parts/medalPictures';
import { PlayerName } from '../parts/PlayerName';
import { addressOf } from '../routes';
import { showTieBreaks } from './tieBreaks';

interface Props {
  info: GameInfo;
  /** The daily table has no medals. */
  table: Omit<TableInfo, 'medals'> & Partial<TableInfo>;
  runs: readonly SavedRun[];
  latest: SavedRun | undefined;
}

interface CellsProps {
  info: GameInfo;
  entry: Entry;
  tieBreaks: readonly string[];
  badge: string | false;
}

function Cells({ info, entry: { run, score }, tieBreaks, badge }: CellsProps): ReactNode {
  return (
    <>
      <td>
        {run.name ? <PlayerName name={run.name} /> : <span>Player</span>}{' '}
        {badge && <mark>{badge}</mark>} <small>{describeManner(run.manner)}</small>
      </td>
      <td className="score">{info.showScore(score)}</td>
      <td>
        {info.tieBreaks.map(({ label }, index) =>
          index === 0 ? (
            <span key={label}>{tieBreaks[index]}</span>
          ) : (
            <small key={label}>
              <span className="unseen">, {label} </span>
              <span>{tieBreaks[index]}</span>
            </small>
          ),
        )}
      </td>
      <td>
        {run.replay && (
          <a
            className="button round"
            href={addressOf(info, 'watch', run.id)}
            aria-label={`Watch the replay of ${info.showScore(score)}`}
          >
            <Icon name="play" />
          </a>
        )}
      </td>
    </>
  );
}

export function ScoreTable({ info, table, runs, latest }: Props): ReactNode {
  const entries = rank(runs, table.level);
  const tieBreaks = showTieBreaks(entries.slice(0, PLACES), info.tieBreaks);
  const best = entries[0]?.score ?? 0;
  return (
    <section className="card">
      <table>
        <caption>{table.title}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span className="unseen">Place</span>
            </th>
            <th scope="col">Player</th>
            <th scope="col">Score</th>
            <th scope="col">{info.tieBreaks.map(({ label }) => label).join(', ')}</th>
            <th scope="col">
              <span className="unseen">Replay</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: PLACES }, (_, index) => {
            const entry = entries[index];
            const badge = entry?.run === latest && (index === 0 ? 'New record' : 'New');
            return (
              <tr key={index}>
                <th scope="row">{index + 1}</th>
                {entry ? (
                  <Cells
                    info={info}
                    entry={entry}
                    tieBreaks={tieBreaks[index] ?? []}
                    badge={badge}
                  />
                ) : (
                  <td className="empty" colSpan={4}>
                    Empty
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      {table.medals && (
        <ul className="medals" aria-label={`${table.title} medals`}>
          {table.medals.map((needed, index) => {
            const medal = itemAt(MEDALS, index);
            return (
              <li key={medal} data-won={best >= needed}>
                <img src={MEDAL_PICTURES[medal]} alt="" />
                <span>
                  <b>{medal}</b>{' '}
                  <span>{best >= needed ? 'won' : `at ${info.showScore(needed)}`}</span>
                </span>
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
