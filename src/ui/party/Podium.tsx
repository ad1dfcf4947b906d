import { useEffect, useId, type ReactNode } from 'react';
import { EFFECTS } from '../../audio/effects';
import { itemAt } from '../../core/lists';
import { potatoStandings } from '../../party/hotPotato';
import type { Match, Player } from '../../party/match';
import { tournamentStandings } from '../../party/tournament';
import { t } from '../../text/translate';
import trophy from '../art/trophy.svg';
import { useArcade, useServices } from '../context';
import { PlayerName, WithName } from '../parts/PlayerName';
import { Dressed } from '../prizes/Dressed';
import { Confetti } from './Confetti';
import { characterOf, colourOf, nameOf } from './lookups';
import { Scene } from './Scene';
import './Podium.css';

const STEPS = 3;

interface Finisher {
  player: Player;
  place: number;
  record: string;
}

function finishersOf(match: Match): Finisher[] {
  const finisher = (player: number, place: number, record: string): Finisher => ({
    player: itemAt(match.players, player),
    place,
    record: match.dropouts.includes(player) ? t('party.left') : record,
  });
  return match.format === 'potato'
    ? potatoStandings(match).map(({ player, place, roundsWon }) =>
        finisher(player, place, t('party.roundsWon', { won: roundsWon })),
      )
    : tournamentStandings(match).map(({ player, place, points, wins }) =>
        finisher(player, place, t('party.pointsAndWins', { points, wins })),
      );
}

function Step({ player, place, record }: Finisher): ReactNode {
  const { picture, cheering = picture } = characterOf(player);
  return (
    <li style={colourOf(player)} data-place={place}>
      {place === 1 && <img className="podium-trophy" src={trophy} alt="" />}
      <Dressed className="podium-character" picture={place === 1 ? cheering : picture} />
      <p>
        <strong className="outlined">{t('party.place', { place })}</strong>{' '}
        <PlayerName name={nameOf(player)} /> <small>{record}</small>
      </p>
    </li>
  );
}

/** With `onClose`, it is an earlier match's, which is only looked at. */
export function Podium({ match, onClose }: { match: Match; onClose?: () => void }): ReactNode {
  const { sound } = useServices();
  const rematch = useArcade((arcade) => arcade.rematch);
  const backToLobby = useArcade((arcade) => arcade.backToLobby);
  const headingId = useId();
  const finishers = finishersOf(match);
  const winner = itemAt(finishers, 0).player;
  const isShared = itemAt(finishers, 1).place === 1;
  const name = nameOf(winner);
  const title = isShared ? t('party.sharedWin') : t('party.wins', { name });

  useEffect(() => sound.play(EFFECTS.record), [sound]);

  return (
    <Scene title={title} className="podium" style={isShared ? undefined : colourOf(winner)}>
      <h1 className="headline" id={headingId} tabIndex={-1}>
        {isShared ? title : <WithName id="party.wins" name={name} />}
      </h1>
      <ol className="podium-steps" aria-label={t('party.places')}>
        {finishers.slice(0, STEPS).map((finisher) => (
          <Step key={finisher.player.character} {...finisher} />
        ))}
      </ol>
      {finishers.length > STEPS && (
        <ol className="roster" start={STEPS + 1}>
          {finishers.slice(STEPS).map(({ player, place }) => (
            <li key={player.character} style={colourOf(player)}>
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
      </div>
      <Confetti />
    </Scene>
  );
}
