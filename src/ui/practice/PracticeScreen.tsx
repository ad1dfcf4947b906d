import type { ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import { addressOf } from '../../store/routes';
import { t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { Loading } from '../parts/Loading';
import { Page } from '../parts/Page';
import { RoundPicture } from './RoundPicture';
import { useRounds, type Round } from './useRounds';
import './PracticeScreen.css';

/** How many of the rounds still to meet are shown, veiled. */
const TEASERS = 3;

interface Props {
  cabinet: Cabinet;
  mode: string;
}

function RoundList({ cabinet, all }: { cabinet: Cabinet; all: readonly Round[] }): ReactNode {
  const roundsMet = useArcade((arcade) => arcade.progress.roundsMet);
  const words = wordsOf(cabinet);
  const met = all.filter(({ id }) => roundsMet.includes(`${cabinet.id}/${id}`));
  // No show deals a retired round, so it is not among those still to meet.
  const rounds = all.filter((round) => !round.isRetired || met.includes(round));
  const counts = { met: met.length, all: rounds.length };
  return (
    <Page title={t('practice')} kicker={words('title')} width="wide">
      <p>{t(met.length < rounds.length ? 'practice.met' : 'practice.allMet', counts)}</p>
      {met.length === 0 && (
        <a className="button primary" href={addressOf(cabinet, 'play', cabinet.modes[0].id)}>
          {words('newGame')}
        </a>
      )}
      <ul className="rounds">
        {met.map((round) => (
          <li key={round.id}>
            <a className="button" href={addressOf(cabinet, 'practice', round.id)}>
              <RoundPicture {...{ round, words }} />
            </a>
          </li>
        ))}
        {rounds
          .filter((round) => !met.includes(round))
          .slice(0, TEASERS)
          .map((round) => (
            <li key={round.id} className="unmet" aria-hidden="true">
              <RoundPicture {...{ round, words }} />
            </li>
          ))}
      </ul>
    </Page>
  );
}

/** Lists the rounds that the player has met, each of which can be played unranked. */
export default function PracticeScreen({ cabinet, mode }: Props): ReactNode {
  const rounds = useRounds(cabinet, mode);
  return rounds ? <RoundList cabinet={cabinet} all={rounds} /> : <Loading />;
}
