import { useEffect, type ReactNode } from 'react';
import { prizeOfRival } from '../../career/prizes';
import { featsOf } from '../../career/progress';
import { castRivalIn, type CastRival } from '../../career/rivals';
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

interface Props {
  run: Run;
  saved: SavedRun;
}

function Verdict({ run, saved, rival }: Props & { rival: CastRival }): ReactNode {
  const announce = useArcade((arcade) => arcade.announce);
  const mark = useArcade(({ report }) => report?.rivalMark);
  const wonHere = useArcade(
    ({ progress }) => featsOf(progress, 'rival').find((feat) => feat.run === saved.id)?.id,
  );
  const name = nameOf(rival);
  const lead = saved.result.score - (mark ?? Infinity);
  const isBeaten = wonHere !== undefined || lead > 0;
  const prize = wonHere === undefined ? undefined : prizeOfRival(wonHere);

  function verdict(): string | undefined {
    if (prize) return t('rival.won', { name, prize: t({ id: `prize.${prize.id}` }) });
    if (isBeaten) return t('rival.beaten', { name });
    if (mark === undefined) return undefined;
    return lead === 0
      ? t('rival.level', { name })
      : wordsOfRun(run)('rival.short', { name, gap: points(-lead) });
  }

  const text = verdict();
  useEffect(() => {
    if (text) announce(text);
  }, [text, announce]);

  return (
    <p className="rival-outcome" data-beaten={isBeaten} data-prize={prize !== undefined}>
      <Face {...{ rival, isBeaten }} />
      <span>{text ?? t('rival.stillPlaying', { name })}</span>
      {prize && <PrizePicture prize={prize} />}
    </p>
  );
}

/** One line of a result: that the rival is beaten and what that won, or how far short the run fell. */
export function RivalOutcome({ run, saved }: Props): ReactNode {
  const rival = castRivalIn(run);
  return rival && <Verdict {...{ run, saved, rival }} />;
}
