import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { EFFECTS } from '../../audio/effects';
import { castRivalIn } from '../../career/rivals';
import type { Status } from '../../core/game';
import { points } from '../../core/message';
import { rankedTriesOn, isLeading } from '../../scores/daily';
import { bestScore, runsIn } from '../../scores/leagues';
import type { Run } from '../../scores/run';
import type { SavedRun } from '../../scores/savedRun';
import { hasAssists } from '../../storage/settings';
import { wordsOfRun } from '../../store/narration';
import { t } from '../../text/translate';
import trophy from '../art/trophy.svg';
import { useArcade, useServices } from '../context';
import { onDemand } from '../parts/onDemand';
import { sureScore } from './sureScore';
import './ScoreToBeat.css';

const RivalToBeat = onDemand(() => import('../rivals/RivalToBeat'));

/** Only a run that can enter a table has a best to beat, and untimed play has no room for one. */
function bestBefore(runs: readonly SavedRun[], run: Run, assisted: boolean): number | undefined {
  if (run.untimed) return undefined;
  const game = run.cabinet.id;
  // A run that is carried on may be in the table already.
  const others = runs.filter(({ id }) => id !== run.id);
  if (run.kind === 'daily')
    return bestScore(rankedTriesOn(others, game, run.day, assisted, isLeading(run.setup)));
  if (run.kind !== 'solo' || run.isRepeat) return undefined;
  return bestScore(runsIn(others, { game, ...run.setup, assisted }));
}

/** What was won before this level, if leaving or failing it would take some of that. */
function stakeOf({ stakes, total, score }: Status): number {
  return stakes?.costOfLeaving ? total - score : 0;
}

/** The rival's score until that is passed, and the player's best as the run began. Passing it is an event. */
export function ScoreToBeat({ run }: { run: Run }): ReactNode {
  const { store, sound } = useServices();
  const [bests] = useState(() => {
    const { runs, settings } = store.getState();
    const assisted = bestBefore(runs, run, true);
    return { assisted, usual: hasAssists(settings) ? assisted : bestBefore(runs, run, false) };
  });
  // A run can change league on the way: slowed from the pause, or stopped for a spoken round.
  const best = useArcade(({ report }) => bests[report?.wasAssisted ? 'assisted' : 'usual']);
  const score = useArcade(({ report }) => (report ? sureScore(report.status) : 0));
  const stake = useArcade(({ report }) => (report ? stakeOf(report.status) : 0));
  const isPastRival = useArcade(({ report }) => score > (report?.rivalMark ?? Infinity));
  const isAhead = score > (best ?? Infinity);

  // A run that comes back ahead has had its cheer.
  const isPaused = useEffectEvent(() => store.getState().report?.phase === 'paused');
  useEffect(() => {
    if (!isAhead || isPaused()) return;
    sound.play(EFFECTS.record);
    store.getState().announce(t('result.record'));
  }, [isAhead, sound, store]);

  const rival = castRivalIn(run);
  if (rival && (!isPastRival || best === undefined))
    return <RivalToBeat {...{ run, rival, score }} isRecord={isAhead} />;
  if (best === undefined) return null;
  const words = wordsOfRun(run);
  // Beside a pot that is above the best, any other figure has to say what it is.
  const isSafePart = stake > best;
  const usualLabel = isAhead ? 'toBeat.passed' : 'toBeat';
  return (
    <div
      className={isAhead ? 'to-beat passed' : 'to-beat'}
      style={{ backgroundSize: `${(100 * Math.max(0, score)) / best}% 2px` }}
    >
      <dt>{words(isSafePart ? 'toBeat.safe' : usualLabel)}</dt>
      <dd>
        {(isAhead || !isSafePart) && <img src={trophy} alt="" />}{' '}
        <span>{words(points(isAhead || isSafePart ? score : best))}</span>
      </dd>
    </div>
  );
}
