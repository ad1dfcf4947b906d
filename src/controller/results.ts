// Where each kind of run sends its result.
import { finalScore, type Status } from '../core/game';
import type { Run, Trace } from '../scores/run';
import { RUN_VERSION, type SavedRun } from '../scores/savedRun';
import type { Arcade } from '../store/arcadeStore';
import { isTurnOf } from './requests';

type Purpose = Pick<SavedRun, 'origin' | 'daily' | 'rival' | 'rivalry' | 'rung'>;

function save(arcade: Arcade, run: Run, { result }: Status, trace: Trace, purpose: Purpose): void {
  const { id, cabinet, setup, playedAt } = run;
  const earlier = arcade.runs.find((one) => one.id === id);
  if (!result || JSON.stringify(result) === JSON.stringify(earlier?.result)) return;
  // Only a result asks who played, so a run that never reaches one does not guess.
  const name =
    earlier?.name || (result.outcome === 'unfinished' ? '' : arcade.settings.name.trim());
  arcade.saveRun({
    version: RUN_VERSION,
    id,
    game: cabinet.id,
    setup,
    playedAt,
    name,
    ...purpose,
    ...trace,
    levelStyles: result.levels.length > 0 ? trace.levelStyles : undefined,
    result,
  });
}

/** Takes what the run would be worth if it stopped now. */
export function takeResult(arcade: Arcade, run: Run, status: Status, trace: Trace): void {
  const saveAs = (purpose: Purpose): void => save(arcade, run, status, trace, purpose);
  switch (run.kind) {
    case 'solo':
      saveAs({ origin: run.isRepeat ? 'repeat' : 'fresh', rivalry: run.rivalry, rung: run.rung });
      break;
    case 'daily':
      saveAs({ origin: 'daily', daily: { day: run.day, isLate: run.isLate } });
      break;
    case 'race': {
      const { rival, rivalry, day } = run;
      const daily = day === undefined ? undefined : { day };
      saveAs({ origin: daily ? 'daily' : 'challenge', daily, rival, rivalry });
      break;
    }
    case 'practice':
      saveAs({ origin: 'repeat' });
      break;
    case 'turn':
      if (isTurnOf(arcade.match, run)) arcade.scoreTurn(finalScore(status));
      break;
    case 'replay':
      break;
  }
}
