import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { cabinets, flagship, shownCabinets } from '../../games/catalogue';
import { NO_RACES, turnedRound } from '../../scores/tally';
import { checkChallenge, type CheckedChallenge } from '../../sharing/challenge';
import { InputError } from '../../sharing/inputError';
import { t, wordsOf } from '../../text/translate';
import { leaveTo } from '../navigation/history';
import { ReplayViewer } from '../replay/ReplayViewer';
import { Backdrop } from '../stage/Backdrop';
import { ChallengeCard } from './ChallengeCard';
import { OpenChallenge } from './OpenChallenge';
import { Race } from './Race';

type Check = { challenge: CheckedChallenge } | { error: unknown };

interface Props {
  code: string;
  /** `watch` or `race`; anything else shows the card. */
  activity: string | undefined;
}

function GoodChallenge({
  challenge,
  code,
  activity,
}: Props & { challenge: CheckedChallenge }): ReactNode {
  const { cabinet, setup, score, tieBreak, recording } = challenge;
  const rivalry = useMemo(
    () => ({
      name: challenge.name.trim() || t('challenge.friend'),
      tally: turnedRound(challenge.tally ?? NO_RACES),
    }),
    [challenge],
  );
  const address = `#/replay/${code}`;

  if (activity === 'race')
    return (
      <Race {...{ cabinet, setup, score, tieBreak, recording, rivalry }} name={rivalry.name} />
    );
  if (activity === 'watch' && recording)
    return <ReplayViewer {...{ cabinet, setup, recording }} onBack={() => leaveTo(address)} />;
  return (
    <>
      <Backdrop cabinet={cabinet} isLively={false} />
      <ChallengeCard {...{ challenge, address, rivalry }} />
    </>
  );
}

function ifShown(challenge: CheckedChallenge): CheckedChallenge {
  if (shownCabinets.includes(challenge.cabinet)) return challenge;
  throw new InputError('link.otherGame', { game: wordsOf(challenge.cabinet)('title') });
}

export default function ChallengeScreen({ code, activity }: Props): ReactNode {
  const [check, setCheck] = useState<Check | null>(null);

  useEffect(() => {
    if (!code) return;
    checkChallenge(code, cabinets)
      .then(ifShown)
      .then(
        (challenge) => setCheck({ challenge }),
        (error: unknown) => setCheck({ error }),
      );
  }, [code]);

  if (check && 'challenge' in check)
    return <GoodChallenge challenge={check.challenge} code={code} activity={activity} />;
  if (code && !check) return <p className="loading">{t('challenge.checking')}</p>;
  const error = check?.error;
  if (check && !(error instanceof InputError)) throw error;
  return (
    <>
      <Backdrop cabinet={flagship} isLively={false} />
      <OpenChallenge refusal={error instanceof InputError ? t(error.reason) : undefined} />
    </>
  );
}
