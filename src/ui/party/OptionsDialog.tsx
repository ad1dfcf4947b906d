import { useState, type ReactNode } from 'react';
import { itemAt } from '../../core/lists';
import { survivors } from '../../party/hotPotato';
import { present, type Match } from '../../party/match';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { Dialog } from '../parts/Dialog';
import { DoneButton } from '../parts/DoneButton';
import { PlayerName } from '../parts/PlayerName';
import { characterOf, nameOf } from './lookups';
import { PlayerDialog } from './PlayerDialog';
import '../parts/Reading.css';

interface Question {
  title: string;
  answer: string;
  act: () => void;
}

function Confirmation({
  title,
  answer,
  act,
  onClose,
}: Question & { onClose: () => void }): ReactNode {
  return (
    <Dialog title={title} className="party-dialog">
      <div className="actions stacked">
        <button type="button" className="button primary" data-first data-back onClick={onClose}>
          {t('party.keepPlaying')}
        </button>
        <button type="button" className="button danger" onClick={act}>
          {answer}
        </button>
      </div>
    </Dialog>
  );
}

/** Between turns: change a player's assists, let one go, or end the match. */
export function OptionsDialog({
  match,
  onClose,
}: {
  match: Match;
  onClose: () => void;
}): ReactNode {
  const dropOut = useArcade((arcade) => arcade.dropOut);
  const backToLobby = useArcade((arcade) => arcade.backToLobby);
  const [editing, setEditing] = useState<number>();
  const [question, setQuestion] = useState<Question>();
  const playing = match.format === 'potato' ? survivors(match) : present(match);

  return (
    <Dialog title={t('party.options')} className="party-dialog">
      <div className="scrolls">
        <ul className="party-options">
          {playing.map((index) => {
            const player = itemAt(match.players, index);
            const name = nameOf(player);
            const leaving = {
              title: t('party.dropOut.ask', { name }),
              answer: t('party.dropOut'),
              act: () => dropOut(index),
            };
            return (
              <li key={index}>
                <img src={characterOf(player).picture} alt="" />
                <PlayerName name={name} />
                <button
                  type="button"
                  className="button small"
                  aria-label={t('party.edit.label', { name })}
                  onClick={() => setEditing(index)}
                >
                  {t('party.edit')}
                </button>
                <button
                  type="button"
                  className="button small"
                  aria-label={t('party.dropOut.label', { name })}
                  onClick={() => setQuestion(leaving)}
                >
                  {t('party.dropOut')}
                </button>
              </li>
            );
          })}
        </ul>
        <button
          type="button"
          className="button"
          onClick={() =>
            setQuestion({ title: t('party.end.ask'), answer: t('party.end'), act: backToLobby })
          }
        >
          {t('party.end')}
        </button>
      </div>
      <DoneButton onClick={onClose} />
      {editing !== undefined && (
        <PlayerDialog
          player={itemAt(match.players, editing)}
          onClose={() => setEditing(undefined)}
        />
      )}
      {question && <Confirmation {...question} onClose={() => setQuestion(undefined)} />}
    </Dialog>
  );
}
