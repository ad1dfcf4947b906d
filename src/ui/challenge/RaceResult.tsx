import { useState, type ReactNode } from 'react';
import { modeOf } from '../../core/cabinet';
import { points } from '../../core/message';
import { winnerBy } from '../../scores/rivalry';
import { tallyAfter } from '../../scores/tally';
import { leadOf } from '../../scores/summary';
import { wordsOfRun } from '../../store/narration';
import { sentences, t } from '../../text/translate';
import { WithName } from '../parts/PlayerName';
import { ResultDialog, type ResultProps } from '../result/ResultDialog';
import { HeadToHead } from './HeadToHead';
import { PlayForRecord } from './PlayForRecord';
import { SendBack } from './SendBack';
import { tallyInWords } from './TallyMark';

const LONG_NAME = 12;

/** The result of a race, or of a new challenge that is set in reply to one. */
export function RaceResult(props: ResultProps): ReactNode {
  const { spec, run, status } = props;
  const { cabinet, setup, rival } = spec;
  const winner = rival && winnerBy(leadOf(run.result, rival, modeOf(cabinet, setup.mode)).lead);
  const rivalry = spec.rivalry && {
    ...spec.rivalry,
    tally: tallyAfter(spec.rivalry.tally, winner),
  };
  const words = wordsOfRun(spec);
  const [isReplying, setIsReplying] = useState(!rival);

  const race = rival &&
    winner && {
      title: rivalry ? (
        <span className="race-title" data-long={rival.name.length > LONG_NAME}>
          <WithName id={`race.${winner}`} name={rival.name} />
        </span>
      ) : (
        t(`race.own.${winner}`)
      ),
      scores: (
        <HeadToHead {...{ rival, winner, words }} score={run.result.score} tally={rivalry?.tally} />
      ),
      isReplying,
      spoken: sentences(
        words('race.rivalScored', { name: rival.name, score: points(rival.score) }),
        rivalry && t('tally.spoken', { tally: tallyInWords(rivalry.tally) }),
      ),
    };
  // Whoever has beaten their own ghost is sent to a run that counts. A daily run has counted already.
  const leadsOn = winner === 'player' && !run.daily && !modeOf(cabinet, setup.mode).isUnlisted;
  const lead = rivalry ? (
    <SendBack
      {...{ spec, run, status, rivalry }}
      isOpen={isReplying}
      onOpen={() => setIsReplying(true)}
    />
  ) : leadsOn ? (
    <PlayForRecord cabinet={cabinet} mode={setup.mode} />
  ) : undefined;
  const nameHint = rivalry && isReplying ? t('reply.signature') : undefined;
  return <ResultDialog {...props} {...{ race, lead, nameHint }} />;
}
