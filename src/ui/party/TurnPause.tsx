import { useId, type ReactNode } from 'react';
import { points } from '../../core/message';
import type { Run } from '../../scores/run';
import { wordsOfRun } from '../../store/narration';
import { t } from '../../text/translate';
import { useServices } from '../context';
import { PauseButton, PauseMenu } from '../play/PauseMenu';
import { useDialogKeys } from '../play/useDialogKeys';

interface Props {
  run: Run;
  score: number;
  isPotato: boolean;
}

/** It has no Restart, which would be a second try, and no Settings, which are the owner's. */
export function TurnPause({ run, score, isPotato }: Props): ReactNode {
  const { controller } = useServices();
  const costId = useId();
  const cost = isPotato
    ? t(score > 0 ? 'party.endTurn.safe' : 'party.endTurn.life')
    : wordsOfRun(run)('party.endTurn.score', { score: points(score) });
  useDialogKeys(run, { pause: () => controller.session?.resume() });

  return (
    <PauseMenu cost={<small id={costId}>{cost}</small>}>
      <PauseButton icon="flag" aria-describedby={costId} onClick={() => controller.turns.end()}>
        {t('party.endTurn')}
      </PauseButton>
    </PauseMenu>
  );
}
