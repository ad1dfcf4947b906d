import { useEffect, useId, type ReactNode } from 'react';
import type { Ending } from '../../core/game';
import { points } from '../../core/message';
import type { Player } from '../../party/match';
import type { RunSpec } from '../../runtime/runSpec';
import { wordsOfRun } from '../../store/narration';
import { t } from '../../text/translate';
import { useLiveSession } from '../context';
import { Dialog } from '../parts/Dialog';
import { PlayerName } from '../parts/PlayerName';
import { useLatePressGuard } from '../result/useLatePressGuard';
import { Readouts } from '../stage/Readouts';
import { characterOf, nameOf } from './lookups';
import { useParty } from './useParty';
import '../result/ResultDialog.css';

interface Props {
  spec: RunSpec;
  player: Player;
  ending: Ending;
  score: number;
  isPotato: boolean;
  isSettled: boolean;
}

/** A late press must not start the next player's turn, so nothing moves on until hands are still. */
export function TurnResult({ spec, player, ending, score, isPotato, isSettled }: Props): ReactNode {
  const words = wordsOfRun(spec);
  const session = useLiveSession();
  const endTurn = useParty((party) => party.endTurn);
  const outcomeId = useId();
  useLatePressGuard(isSettled, () => session?.noteLatePress());

  // In Hot potato the next card tells how the round went.
  useEffect(() => {
    if (isPotato && isSettled) endTurn();
  }, [isPotato, isSettled, endTurn]);
  if (isPotato) return null;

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
          aria-disabled={!isSettled}
          aria-describedby={outcomeId}
          onClick={endTurn}
        >
          {t('party.continue')}
        </button>
      </div>
    </Dialog>
  );
}
