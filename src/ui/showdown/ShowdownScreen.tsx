import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Showdown } from '../../controller/showdown/showdown';
import { useArcade, useServices } from '../context';
import { Loading } from '../parts/Loading';
import { NotKept } from '../party/Scene';
import { useLoaded } from '../useLoaded';
import { MatchPodium } from './MatchPodium';
import { MatchStage } from './MatchStage';
import { ShowdownLobby } from './ShowdownLobby';
import { useSecondFingers } from './useSecondFingers';

function Screen({ showdown }: { showdown: Showdown }): ReactNode {
  const { keeper } = showdown;
  const hasMatch = useStore(keeper.store, ({ table }) => table.match !== undefined);
  const failure = useStore(keeper.store, (kept) => kept.failure);
  const stage = useStore(showdown.stage);
  const isOver = useArcade(({ report }) => report?.isResultDue);
  const notice = <NotKept failure={failure} discardDamaged={() => keeper.discardDamaged()} />;

  if (!hasMatch) return <ShowdownLobby {...{ showdown, notice }} />;
  if (stage === undefined) return <Loading />;
  return isOver ? (
    <MatchPodium {...{ showdown, notice }} />
  ) : (
    <MatchStage key={stage} showdown={showdown} />
  );
}

export default function ShowdownScreen(): ReactNode {
  const { controller } = useServices();
  const showdown = useLoaded(() => controller.showdown());
  const obstacle = useArcade((arcade) => arcade.obstacle);
  useSecondFingers();
  if (obstacle?.id === 'failure') throw obstacle.error;
  return showdown ? <Screen showdown={showdown} /> : <Loading />;
}
