import type { ReactNode } from 'react';
import { itemAt } from '../../core/lists';
import { potatoStandings } from '../../party/hotPotato';
import type { Match } from '../../party/match';
import { tournamentStandings } from '../../party/tournament';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { colourOf } from './lookups';
import { PodiumScene, type Finisher } from './PodiumScene';

function finishersOf(match: Match): Finisher[] {
  const finisher = (player: number, place: number, record: string): Finisher => ({
    player: itemAt(match.players, player),
    colour: colourOf(itemAt(match.players, player)),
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

/** With `onClose`, it is an earlier match's, which is only looked at. */
export function Podium({ match, onClose }: { match: Match; onClose?: () => void }): ReactNode {
  const rematch = useArcade((arcade) => arcade.rematch);
  const backToLobby = useArcade((arcade) => arcade.backToLobby);
  return <PodiumScene finishers={finishersOf(match)} {...{ rematch, backToLobby, onClose }} />;
}
