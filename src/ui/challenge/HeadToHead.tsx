import type { CSSProperties, ReactNode } from 'react';
import { points, type Words } from '../../core/message';
import type { Rival } from '../../runtime/runSpec';
import type { Tally, Winner } from '../../scores/rivalry';
import { t } from '../../text/translate';
import { PlayerName } from '../parts/PlayerName';
import { BigScore } from './BigScore';
import { TallyMark } from './TallyMark';
import './HeadToHead.css';

interface Props {
  score: number;
  rival: Rival;
  winner: Winner;
  tally: Tally | undefined;
  words: Words;
}

/** A long word is set smaller, so that it does not break. */
function fittingOf(name: string): CSSProperties & { '--length': number } {
  return { '--length': Math.max(...name.split(' ').map(({ length }) => length), 1) };
}

export function HeadToHead({ score, rival, winner, tally, words }: Props): ReactNode {
  return (
    <div className="head-to-head" data-versus={t('race.versus')}>
      <p className="card" data-leads={winner === 'player'}>
        <b>{t('race.you')}</b> <BigScore text={words(points(score))} />
      </p>
      <p className="card" data-leads={winner === 'rival'}>
        <b style={fittingOf(rival.name)}>
          <PlayerName name={rival.name} />
        </b>{' '}
        <BigScore text={words(points(rival.score))} />
        {!rival.ghost && <small>{t('challenge.theirWord')}</small>}
      </p>
      {tally && <TallyMark tally={tally} />}
    </div>
  );
}
