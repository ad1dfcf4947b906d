import { useState, type ReactNode } from 'react';
import { figure } from '../../core/message';
import { onlyCabinet, shownCabinets } from '../../games/catalogue';
import { CHARACTERS } from '../../games/characters';
import { formatsFor } from '../../party/events';
import { FEWEST_PLAYERS, MOST_LIVES } from '../../party/match';
import { playableOf } from '../../store/partyGames';
import { newPlayer } from '../../store/partySlice';
import { SHOWDOWN } from '../../store/routes';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { Picker } from '../parts/Picker';
import { PlayerName } from '../parts/PlayerName';
import { Dressed } from '../prizes/Dressed';
import { EventsDialog } from './EventsDialog';
import { colourOf, nameOf, titleOf } from './lookups';
import { PlayerDialog } from './PlayerDialog';
import { Podium } from './Podium';
import { Scene } from './Scene';
import { useLobby } from './useLobby';
import './Lobby.css';

const LIVES = Array.from({ length: MOST_LIVES }, (_, index) => index + 1);

/** A press on a character joins or leaves. */
function Cast(): ReactNode {
  const { players, bench } = useLobby();
  const togglePlayer = useArcade((arcade) => arcade.togglePlayer);
  const [editing, setEditing] = useState<string>();
  const edited = players.find(({ character }) => character === editing);

  return (
    <section className="lobby-cast" aria-label={t('party.who')}>
      <output className="outlined">{t('party.players', { count: players.length })}</output>
      <ul>
        {CHARACTERS.map(({ id, picture, cheering = picture }) => {
          const seat = players.findIndex(({ character }) => character === id);
          const hasJoined = seat >= 0;
          const player =
            players[seat] ?? bench.find(({ character }) => character === id) ?? newPlayer(id);
          return (
            <li key={id} style={colourOf(player)}>
              <button
                type="button"
                aria-pressed={hasJoined}
                data-seat={hasJoined ? t(figure(seat + 1)) : undefined}
                aria-label={nameOf(player)}
                onClick={() => togglePlayer(id)}
              >
                <Dressed
                  picture={hasJoined ? cheering : picture}
                  slots={hasJoined ? ['hat'] : []}
                />
                <PlayerName name={nameOf(player)} />
              </button>
              {hasJoined && (
                <button
                  type="button"
                  className="button small"
                  aria-label={t('party.edit.label', { name: nameOf(player) })}
                  onClick={() => setEditing(id)}
                >
                  {t('party.edit')}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {edited && <PlayerDialog player={edited} onClose={() => setEditing(undefined)} />}
    </section>
  );
}

export function Lobby(): ReactNode {
  const { format, players, lives, events, lastMatch } = useLobby();
  const changeLobby = useArcade((arcade) => arcade.changeLobby);
  const begin = useArcade((arcade) => arcade.beginMatch);
  const [isChoosing, setIsChoosing] = useState(false);
  const [showsPodium, setShowsPodium] = useState(false);

  if (lastMatch && showsPodium)
    return <Podium match={lastMatch} onClose={() => setShowsPodium(false)} />;
  return (
    <Scene title={t('party')} className="lobby">
      <h1 className="headline" tabIndex={-1}>
        {t('party')}
      </h1>
      <Cast />
      <div className="lobby-plan card">
        {!onlyCabinet && (
          <a className="button small beside" href={SHOWDOWN} data-one-way>
            {t('seats.link')}
          </a>
        )}
        <Picker
          label={t('party.format')}
          hidesLabel
          options={formatsFor(shownCabinets).map((id) => ({ id, title: t(`party.${id}`) }))}
          value={format}
          onChange={(chosen) => changeLobby({ format: chosen })}
        />
        <small>{t(`party.${format}.about`)}</small>
        {format === 'potato' ? (
          <Picker
            label={t('readout.lives')}
            options={LIVES.map((count) => ({ id: String(count), title: t(figure(count)) }))}
            value={String(lives)}
            onChange={(count) => changeLobby({ lives: Number(count) })}
          />
        ) : (
          <>
            <ol className="lobby-events" aria-label={t('party.events')}>
              {events.map(playableOf).map((event) => (
                <li key={titleOf(event)}>
                  <img src={event.cabinet.pictures.cabinet} alt={titleOf(event)} />
                </li>
              ))}
            </ol>
            <button type="button" className="button small" onClick={() => setIsChoosing(true)}>
              {t('party.chooseEvents', { count: events.length })}
            </button>
          </>
        )}
        <button
          type="button"
          className="button primary"
          data-first
          disabled={players.length < FEWEST_PLAYERS}
          onClick={begin}
        >
          {t('party.begin')}
        </button>
        {lastMatch && (
          <button type="button" className="button small" onClick={() => setShowsPodium(true)}>
            {t('party.lastPodium')}
          </button>
        )}
      </div>
      {isChoosing && <EventsDialog onClose={() => setIsChoosing(false)} />}
    </Scene>
  );
}
