import { useEffect, useId, type CSSProperties, type ReactNode } from 'react';
import { EFFECTS } from '../../audio/effects';
import { itemAt } from '../../core/lists';
import type { Player } from '../../party/match';
import { t } from '../../text/translate';
import trophy from '../art/trophy.svg';
import { useServices } from '../context';
import { PlayerName, WithName } from '../parts/PlayerName';
import { Dressed } from '../prizes/Dressed';
import { Confetti } from './Confetti';
import { characterOf, nameOf } from './lookups';
import { Scene } from './Scene';
import './Podium.css';

const STEPS = 3;

export interface Finisher {
  player: Pick<Player, 'name' | 'character'>;
  colour: CSSProperties;
  place: number;
  record: string;
}

function Step({ player, colour, place, record }: Finisher): ReactNode {
  const { picture, cheering = picture } = characterOf(player);
  return (
    <li style={colour} data-place={place}>
      {place === 1 && <img className="podium-trophy" src={trophy} alt="" />}
      <Dressed className="podium-character" picture={place === 1 ? cheering : picture} />
      <p>
        <strong className="outlined">{t('party.place', { place })}</strong>{' '}
        <PlayerName name={nameOf(player)} /> <small>{record}</small>
      </p>
    </li>
  );
}

interface Props {
  /** Best first. */
  finishers: readonly Finisher[];
  rematch: () => void;
  backToLobby: () => void;
  /** It takes the place of those two. */
  onClose?: () => void;
  notice?: ReactNode;
  /** Under the buttons. */
  hint?: ReactNode;
}

/** One more step is put up if all who share the last place on it then stand alike. */
function stepsFor(finishers: readonly Finisher[]): number {
  const last = finishers[STEPS - 1]?.place;
  return finishers.findLastIndex(({ place }) => place === last) === STEPS ? STEPS + 1 : STEPS;
}

export function PodiumScene({
  finishers,
  rematch,
  backToLobby,
  onClose,
  notice,
  hint,
}: Props): ReactNode {
  const { sound } = useServices();
  const headingId = useId();
  const winner = itemAt(finishers, 0);
  const isShared = itemAt(finishers, 1).place === 1;
  const steps = stepsFor(finishers);
  const name = nameOf(winner.player);
  const title = isShared ? t('party.sharedWin') : t('party.wins', { name });

  useEffect(() => sound.play(EFFECTS.record), [sound]);

  return (
    <Scene
      title={title}
      className="podium"
      style={isShared ? undefined : winner.colour}
      notice={notice}
    >
      <h1 className="headline" id={headingId} tabIndex={-1}>
        {isShared ? title : <WithName id="party.wins" name={name} />}
      </h1>
      <ol className="podium-steps" aria-label={t('party.places')}>
        {finishers.slice(0, steps).map((finisher) => (
          <Step key={finisher.player.character} {...finisher} />
        ))}
      </ol>
      {finishers.length > steps && (
        <ol className="roster" start={steps + 1}>
          {finishers.slice(steps).map(({ player, colour, place }) => (
            <li key={player.character} style={colour}>
              <img src={characterOf(player).picture} alt="" />
              <PlayerName name={nameOf(player)} /> <b>{t('party.place', { place })}</b>
            </li>
          ))}
        </ol>
      )}
      <div className="actions">
        <button
          type="button"
          className="button primary"
          data-first
          aria-describedby={headingId}
          onClick={onClose ?? rematch}
        >
          {t(onClose ? 'pause.done' : 'party.rematch')}
        </button>
        {!onClose && (
          <button type="button" className="button" onClick={backToLobby}>
            {t('party.new')}
          </button>
        )}
        {hint}
      </div>
      <Confetti />
    </Scene>
  );
}
