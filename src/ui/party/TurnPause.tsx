import { useId, type ReactNode } from 'react';
import { points } from '../../core/message';
import type { RunSpec } from '../../runtime/runSpec';
import { wordsOfRun } from '../../store/narration';
import { t } from '../../text/translate';
import { useLiveSession } from '../context';
import { Dialog } from '../parts/Dialog';
import { IconLabel } from '../parts/Icon';
import { FullScreenButton, MuteButton } from '../parts/Tools';
import { useDialogKeys } from '../play/useDialogKeys';
import { useParty } from './useParty';

interface Props {
  spec: RunSpec;
  score: number;
  isPotato: boolean;
}

/** It has no Restart, which would be a second try, and no Settings, which are the owner's. */
export function TurnPause({ spec, score, isPotato }: Props): ReactNode {
  const session = useLiveSession();
  const endTurn = useParty((party) => party.endTurn);
  const costId = useId();
  const onResume = (): void => session?.resume();
  useDialogKeys(spec, { pause: onResume });

  return (
    <Dialog title={t('pause.title')}>
      <p id={costId}>
        {isPotato
          ? t(score > 0 ? 'party.endTurn.safe' : 'party.endTurn.life')
          : wordsOfRun(spec)('party.endTurn.score', { score: points(score) })}
      </p>
      <div className="actions stacked">
        <button type="button" className="button primary" data-first data-back onClick={onResume}>
          <IconLabel name="play">{t('pause.resume')}</IconLabel>
        </button>
        <button type="button" className="button" aria-describedby={costId} onClick={endTurn}>
          <IconLabel name="door">{t('party.endTurn')}</IconLabel>
        </button>
      </div>
      <div className="actions">
        <MuteButton />
        <FullScreenButton />
      </div>
    </Dialog>
  );
}
