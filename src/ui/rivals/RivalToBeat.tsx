import type { ReactNode } from 'react';
import type { CastRival } from '../../career/rivals';
import { points } from '../../core/message';
import type { Run } from '../../scores/run';
import { wordsOfRun } from '../../store/narration';
import { t } from '../../text/translate';
import trophy from '../art/trophy.svg';
import { useArcade } from '../context';
import { Face } from './Face';
import { nameOf } from './rivalWords';
import './Ringside.css';

interface Props {
  run: Run;
  rival: CastRival;
  /** What the player would keep. */
  score: number;
  /** The player's own best was lower, and has been passed. */
  isRecord: boolean;
}

/** The rival's score, which fills as the run nears it. */
export default function RivalToBeat({ run, rival, score, isRecord }: Props): ReactNode {
  const mark = useArcade(({ report }) => report?.rivalMark);
  const isPassed = score > (mark ?? Infinity);
  return (
    <div
      className={isPassed ? 'to-beat of-rival passed' : 'to-beat of-rival'}
      style={{ backgroundSize: `${(100 * Math.max(0, score)) / (mark ?? rival.goal)}% 2px` }}
    >
      <dt>
        <Face rival={rival} isBeaten={isPassed} />
        <span>{t(isPassed ? 'rival.passed' : 'rival.toBeat', { name: nameOf(rival) })}</span>
      </dt>
      <dd>
        <span>{mark === undefined ? '…' : wordsOfRun(run)(points(mark))}</span>
        {isRecord && <img src={trophy} alt={t('toBeat.passed')} />}
      </dd>
    </div>
  );
}
