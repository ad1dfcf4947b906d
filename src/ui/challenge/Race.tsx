import type { ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import type { Setup } from '../../core/game';
import type { Rival } from '../../runtime/runSpec';
import type { Rivalry } from '../../scores/rivalry';
import { wordsOf } from '../../text/translate';
import { PlayScreen } from '../play/PlayScreen';
import { RaceResult } from './RaceResult';
import { RivalCard } from './RivalCard';

interface Props {
  cabinet: Cabinet;
  setup: Setup;
  rival: Rival;
  /** Absent when the rival is the player's own best. */
  rivalry?: Rivalry;
}

export function Race(props: Props): ReactNode {
  const { cabinet, setup, rival } = props;
  return (
    <PlayScreen
      {...props}
      mode={setup.mode}
      origin="challenge"
      Result={RaceResult}
      card={<RivalCard rival={rival} words={wordsOf(cabinet, setup.mode)} />}
    />
  );
}
