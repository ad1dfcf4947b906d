import { useId, type ReactNode } from 'react';
import type { Ending } from '../../core/game';
import { points } from '../../core/message';
import type { Player } from '../../party/match';
import type { Run } from '../../scores/run';
import { wordsOfRun } from '../../store/narration';
import { t } from '../../text/translate';
import { useServices } from '../context';
import { Dialog } from '../parts/Dialog';
import { PlayerName } from '../parts/PlayerName';
import { Readouts } from '../stage/Readouts';
import { characterOf, nameOf } from './lookups';
import '../result/ResultDialog.css';

interface Props {
  run: Run;
  player: Player;
  ending: Ending;
  score: number;
}

export function TurnResult({ run, player, ending, score }: Props): ReactNode {
  const words = wordsOfRun(run);
  const { controller } = useServices();
  const outcomeId = useId();
  return (
    <Dialog
      title={words(`ending.${ending.id}.title`, ending.values)}
      pictures={ending.pictures}
      className="result"
    >
      <div className="outcome" id={outcomeId}>
        <p>{words(`ending.${ending.id}.cause`, ending.values)}</p>
        <p className="final-score">
          <img src={characterOf(player).picture} alt="" />
          <strong>
            <small>
              <PlayerName name={nameOf(player)} />
            </small>{' '}
            <span>{words(points(score))}</span>
          </strong>
        </p>
        <Readouts readouts={ending.facts} words={words} />
      </div>
      <div className="next">
        <button
          type="button"
          className="button primary"
          data-first
          aria-describedby={outcomeId}
          onClick={() => controller.turns.end()}
        >
          {t('continue')}
        </button>
      </div>
    </Dialog>
  );
}
