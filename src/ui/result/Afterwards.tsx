import type { ReactNode } from 'react';
import type { Status } from '../../core/game';
import type { RunSpec } from '../../runtime/runSpec';
import { bestToRace } from '../../scores/bests';
import type { SavedRun } from '../../scores/savedRun';
import { recordingOf } from '../../storage/recordingOf';
import { t } from '../../text/translate';
import { Share } from '../challenge/Share';
import { useArcade } from '../context';
import { IconLabel } from '../parts/Icon';
import { addressOf } from '../routes';

interface Props {
  spec: RunSpec;
  run: SavedRun;
  status: Status;
}

/** What else can be done with a finished run. In a rivalry, Send it back stands for Share. */
export default function Afterwards({ spec, run, status }: Props): ReactNode {
  const { cabinet, rival, rivalry } = spec;
  const watchRun = useArcade((arcade) => arcade.watchRun);
  const runs = useArcade((arcade) => arcade.runs);
  const best = !rival && !rivalry && bestToRace(runs, run);

  function watch(): void {
    const recording = recordingOf(run);
    if (recording) watchRun(recording);
  }

  return (
    <>
      {run.replay && (
        <button type="button" onClick={watch}>
          <IconLabel name="play">{t('result.watch')}</IconLabel>
        </button>
      )}
      {best && (
        <a href={addressOf(cabinet, 'race', best.id)} data-leaves>
          <IconLabel name="ghost">{t('result.raceBest')}</IconLabel>
        </a>
      )}
      {/* Last, because its tray opens under the row. */}
      {!rivalry && run.result.score > 0 && <Share {...{ run, cabinet, status }} />}
    </>
  );
}
