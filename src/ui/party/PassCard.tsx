import { useEffect, useId, useState, type ReactNode } from 'react';
import { itemAt } from '../../core/lists';
import { livesOf } from '../../party/hotPotato';
import type { Match, NextTurn } from '../../party/match';
import { eventResults } from '../../party/tournament';
import { gameOf } from '../../store/partyGames';
import { sentences, t } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { PlayerName, WithName } from '../parts/PlayerName';
import { Dressed } from '../prizes/Dressed';
import { Hearts } from './Hearts';
import { characterOf, colourOf, nameOf, scoreIn, titleOf } from './lookups';
import { OptionsDialog } from './OptionsDialog';
import { Scene } from './Scene';
import './PassCard.css';

interface Props {
  match: Match;
  turn: NextTurn;
}

/** How the turn before this one went. */
function newsOf({ match, turn }: Props): string | undefined {
  const last = match.turns.at(-1);
  if (last?.event !== turn.event) return undefined;
  const name = nameOf(itemAt(match.players, last.player));
  if (match.format === 'tournament')
    return t('party.scored', { name, score: scoreIn(gameOf(match, last.event), last.score) });
  if (last.score > 0) return t('party.safe', { name });
  return t(livesOf(match, last.player) > 0 ? 'party.lostLife' : 'party.out', { name });
}

/** Everyone's lives, or their scores in this event. */
function Roster({ match, turn }: Props): ReactNode {
  const isPotato = match.format === 'potato';

  function stateOf(player: number): ReactNode {
    if (match.dropouts.includes(player)) return <small>{t('party.left')}</small>;
    if (isPotato) return <Hearts {...{ match, player }} />;
    const played = match.turns.find((past) => past.event === turn.event && past.player === player);
    if (!played) return <small>{t('party.toPlay')}</small>;
    return <b>{scoreIn(gameOf(match, turn.event), played.score)}</b>;
  }

  return (
    <ul className="roster" aria-label={t('party.who')}>
      {match.players.map((player, index) => (
        <li
          key={player.character}
          style={colourOf(player)}
          aria-current={index === turn.player}
          data-out={match.dropouts.includes(index) || (isPotato && livesOf(match, index) <= 0)}
        >
          <img src={characterOf(player).picture} alt="" />
          <PlayerName name={nameOf(player)} /> {stateOf(index)}
        </li>
      ))}
    </ul>
  );
}

/** It waits for as long as it takes to hand the device over. */
export function PassCard({ match, turn }: Props): ReactNode {
  const { controller } = useServices();
  const player = itemAt(match.players, turn.player);
  const name = nameOf(player);
  const headingId = useId();
  const announce = useArcade((arcade) => arcade.announce);
  const wasInterrupted = useArcade((arcade) => arcade.wasInterrupted);
  const [showsOptions, setShowsOptions] = useState(false);
  const isPotato = match.format === 'potato';
  const game = gameOf(match, turn.event);
  const [leader] = isPotato ? [] : eventResults(match, turn.event);
  const news = match.inPlay
    ? t('party.elsewhere', { name })
    : sentences(wasInterrupted && t('party.interrupted'), newsOf({ match, turn }));

  useEffect(() => {
    if (news) announce(news);
  }, [announce, news]);

  return (
    <Scene title={t('party.passTo', { name })} className="pass" style={colourOf(player)}>
      <header className="outlined">
        <p className="kicker">
          {isPotato
            ? t('party.round', { round: match.turns.length + 1 })
            : t('party.eventOf', { event: turn.event + 1, events: match.events.length })}
        </p>
        <b>{isPotato ? t('party.potato') : titleOf(game)}</b>
      </header>
      <Dressed className="pass-character" picture={characterOf(player).picture} fit="all" />
      <div className="pass-call">
        {news && <p className="pass-news">{news}</p>}
        <h1 className="headline" id={headingId} tabIndex={-1} data-long={name.length > 8}>
          <WithName id="party.passTo" name={name} />
        </h1>
        {isPotato && <Hearts match={match} player={turn.player} />}
        {leader && (
          <b className="outlined">{t('party.toBeat', { score: scoreIn(game, leader.score) })}</b>
        )}
        <div className="actions">
          <button
            type="button"
            className="button primary"
            data-first
            aria-describedby={headingId}
            onClick={() => controller.turns.take()}
          >
            {t(match.inPlay ? 'obstacle.takeBack' : 'party.go')}
          </button>
          {!match.inPlay && (
            <button type="button" className="button small" onClick={() => setShowsOptions(true)}>
              {t('party.options')}
            </button>
          )}
        </div>
      </div>
      <Roster {...{ match, turn }} />
      {showsOptions && <OptionsDialog match={match} onClose={() => setShowsOptions(false)} />}
    </Scene>
  );
}
