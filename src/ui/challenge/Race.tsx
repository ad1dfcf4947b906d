import type { ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import type { Setup } from '../../core/game';
import type { Rival } from '../../runtime/runSpec';
import type { Rivalry } from '../../scores/rivalry';
import { PlayScreen } from '../play/PlayScreen';
import { RaceResult } from './RaceResult';

interface Props {
  cabinet: Cabinet;
  setup: Setup;
  rival: Rival;
  /** Absent when the rival is the player's own best. */
  rivalry?: Rivalry;
}

export function Race(props: Props): ReactNode {
  return <PlayScreen {...props} mode={props.setup.mode} origin="challenge" Result={RaceResult} />;
}
