import { useEffect, useState, type ReactNode } from 'react';
import { itemAt } from '../../core/lists';
import { FEWEST_PLAYERS, present, type Match } from '../../party/match';
import { eventsFinished } from '../../party/tournament';
import { nextTurn } from '../../party/turns';
import { useArcade } from '../context';
import { Lobby } from './Lobby';
import { PassCard } from './PassCard';
import { Podium } from './Podium';
import { Standings } from './Standings';
import { TurnStage } from './TurnStage';
import { useParty } from './useParty';
import './PartyScreen.css';

/** A tournament stops between events, unless so many have left that it is over. */
function isBetweenEvents(match: Match): boolean {
  return (
    match.format === 'tournament' &&
    present(match).length >= FEWEST_PLAYERS &&
    match.turns.at(-1)?.event === eventsFinished(match) - 1
  );
}

function MatchScreens({ match }: { match: Match }): ReactNode {
  const next = nextTurn(match);
  // A card is dismissed for the match as it then stood, so each turn brings the cards back.
  const [standingsSeenAt, setStandingsSeenAt] = useState(next ? null : match.turns);
  const [startedAt, setStartedAt] = useState<Match['turns'] | null>(null);
  const showsStandings = isBetweenEvents(match) && standingsSeenAt !== match.turns;

  const handTo = useArcade((arcade) => arcade.handTo);
  const guest = next && !showsStandings ? itemAt(match.players, next.player).assists : null;
  useEffect(() => {
    handTo(guest);
    return () => handTo(null);
  }, [handTo, guest]);

  if (showsStandings)
    return <Standings match={match} onContinue={() => setStandingsSeenAt(match.turns)} />;
  if (!next) return <Podium match={match} />;
  if (startedAt === match.turns)
    return <TurnStage match={match} turn={next} onCancel={() => setStartedAt(null)} />;
  return (
    <PassCard
      key={match.dropouts.length}
      match={match}
      turn={next}
      onStart={() => setStartedAt(match.turns)}
    />
  );
}

export default function PartyScreen(): ReactNode {
  const match = useParty((party) => party.match);
  const interrupt = useParty((party) => party.interrupt);
  const catchUp = useParty((party) => party.catchUp);
  useEffect(() => interrupt, [interrupt]);
  useEffect(() => {
    catchUp();
    window.addEventListener('storage', catchUp);
    return () => window.removeEventListener('storage', catchUp);
  }, [catchUp]);
  return match ? <MatchScreens match={match} /> : <Lobby />;
}
