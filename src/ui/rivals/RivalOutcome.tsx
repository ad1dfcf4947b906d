import type { ReactNode } from 'react';
import { prizeOfRival } from '../../career/prizes';
import { featsOf } from '../../career/progress';
import { castRivalIn } from '../../career/rivals';
import { points } from '../../core/message';
import type { Run } from '../../scores/run';
import type { SavedRun } from '../../scores/savedRun';
import { wordsOfRun } from '../../store/narration';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { PrizePicture } from '../prizes/PrizePicture';
import { Face } from './Face';
import { nameOf } from './rivalWords';
import './RivalOutcome.css';

/** One line of a result: that the rival is beaten and what that won, or how far short the run fell. */
export function RivalOutcome({ run, saved }: { run: Run; saved: SavedRun }): ReactNode {
  const mark = useArcade(({ report }) => report?.rivalMark);
  const wonHere = useArcade(
    ({ progress }) => featsOf(progress, 'rival').find((feat) => feat.run === saved.id)?.id,
  );
  const rival = castRivalIn(run);
  if (!rival) return null;
  const name = nameOf(rival);
  const lead = saved.result.score - (mark ?? Infinity);
  const isBeaten = wonHere !== undefined || lead > 0;
  const prize = wonHere === undefined ? undefined : prizeOfRival(wonHere);

  function verdict(): string {
    if (prize) return t('rival.won', { name, prize: t({ id: `prize.${prize.id}` }) });
    if (isBeaten) return t('rival.beaten', { name });
    if (mark === undefined) return t('rival.stillPlaying', { name });
    return lead === 0
      ? t('rival.level', { name })
      : wordsOfRun(run)('rival.short', { name, gap: points(-lead) });
  }

  return (
    <p className="rival-outcome" data-beaten={isBeaten}>
      <Face {...{ rival, isBeaten }} />
      <span>{verdict()}</span>
      {prize && <PrizePicture prize={prize} />}
    </p>
  );
}
