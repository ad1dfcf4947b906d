import type { ReactNode } from 'react';
import { nextTurn } from '../../party/turns';
import { showsStandings } from '../../store/partySlice';
import { useArcade } from '../context';
import { Lobby } from './Lobby';
import { PassCard } from './PassCard';
import { Podium } from './Podium';
import { Standings } from './Standings';
import { TurnStage } from './TurnStage';

export default function PartyScreen(): ReactNode {
  const match = useArcade((arcade) => arcade.match);
  const run = useArcade((arcade) => arcade.run);
  const obstacle = useArcade((arcade) => arcade.obstacle);
  const isBetweenEvents = useArcade(showsStandings);
  const passStandings = useArcade((arcade) => arcade.passStandings);

  if (obstacle?.id === 'failure') throw obstacle.error;
  if (!match) return <Lobby />;
  if (isBetweenEvents) return <Standings match={match} onContinue={passStandings} />;
  const turn = nextTurn(match);
  if (!turn) return <Podium match={match} />;
  if (run) return <TurnStage {...{ match, turn, run }} />;
  return <PassCard key={`${match.turns.length}/${match.dropouts.length}`} {...{ match, turn }} />;
}
