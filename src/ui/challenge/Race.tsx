import { useMemo, type ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import type { Setup, Standing } from '../../core/game';
import type { Recording } from '../../core/recording';
import { Ghost, GHOST } from '../../runtime/live/ghost';
import type { Rival } from '../../runtime/runSpec';
import type { Rivalry } from '../../scores/rivalry';
import { wordsOf } from '../../text/translate';
import { PlayScreen } from '../play/PlayScreen';
import { RaceResult } from './RaceResult';
import { RivalCard } from './RivalCard';

interface Props extends Standing {
  cabinet: Cabinet;
  setup: Setup;
  name: string;
  /** A short link has none. */
  recording: Recording | undefined;
  /** Absent when the rival is the player's own best. */
  rivalry?: Rivalry;
}

export function Race(props: Props): ReactNode {
  const { cabinet, setup, name, score, tieBreak, recording, rivalry } = props;
  const rival = useMemo(
    (): Rival => ({
      name,
      score,
      tieBreak,
      ghost: recording && {
        picture: GHOST.url,
        create: (game) => new Ghost(game, setup.seed, recording, cabinet.field),
      },
    }),
    [cabinet, setup, name, score, tieBreak, recording],
  );
  return (
    <PlayScreen
      {...{ cabinet, setup, rival, rivalry }}
      mode={setup.mode}
      origin="challenge"
      Result={RaceResult}
      card={<RivalCard rival={rival} words={wordsOf(cabinet, setup.mode)} />}
    />
  );
}
