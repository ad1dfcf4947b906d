import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { points } from '../../core/message';
import { cabinets, flagship } from '../../games/catalogue';
import { checkChallenge, type CheckedChallenge } from '../../sharing/challenge';
import { InputError } from '../../sharing/inputError';
import { listOf, t, wordsOf } from '../../text/translate';
import { leaveTo } from '../navigation/history';
import { Page } from '../parts/Page';
import { WithName } from '../parts/PlayerName';
import { describePlayStyle } from '../parts/playStyle';
import { PlayScreen } from '../play/PlayScreen';
import { ReplayViewer } from '../replay/ReplayViewer';
import { addressOf } from '../routes';
import { Backdrop } from '../stage/Backdrop';
import { OpenChallenge } from './OpenChallenge';
import './ChallengeScreen.css';

type Check = { challenge: CheckedChallenge } | { error: unknown };

interface Props {
  code: string;
  /** `watch` or `race`; anything else shows the invitation. */
  activity: string | undefined;
}

function Invitation({
  challenge,
  code,
  activity,
}: Props & { challenge: CheckedChallenge }): ReactNode {
  const { cabinet, setup, recording, manner, score, status } = challenge;
  const words = wordsOf(cabinet, setup.mode);
  const name = challenge.name.trim() || t('challenge.friend');
  const rival = useMemo(
    () => ({ name, score, tieBreak: status.result?.tieBreak ?? [], recording }),
    [name, score, status, recording],
  );
  const address = `#/replay/${code}`;

  if (activity === 'race')
    return <PlayScreen {...{ cabinet, setup, rival }} mode={setup.mode} origin="challenge" />;
  if (activity === 'watch')
    return <ReplayViewer {...{ cabinet, setup, recording }} onBack={() => leaveTo(address)} />;
  return (
    <>
      <Backdrop cabinet={cabinet} isLively={false} />
      <Page
        title={t('challenge.title')}
        kicker={listOf([words('title'), words('name')])}
        back={addressOf(cabinet)}
      >
        <div className="centred">
          <p className="challenger">
            <WithName id="challenge.scored" name={name} />
          </p>
          <p className="final-score">
            <img src={cabinet.pictures.cabinet} alt="" />
            <strong>{words(points(score))}</strong>
          </p>
          <p>
            {status.ending ? t('challenge.dare') : t('challenge.unfinished')}{' '}
            <small>{describePlayStyle(manner)}</small>
          </p>
          <div className="actions">
            <a className="button primary" href={`${address}/race`}>
              {t('challenge.race')}
            </a>
            <a className="button" href={`${address}/watch`}>
              {t('challenge.watch')}
            </a>
          </div>
          <small>{t('challenge.smallPrint')}</small>
        </div>
      </Page>
    </>
  );
}

export default function ChallengeScreen({ code, activity }: Props): ReactNode {
  const [check, setCheck] = useState<Check | null>(null);

  useEffect(() => {
    if (!code) return;
    checkChallenge(code, cabinets).then(
      (challenge) => setCheck({ challenge }),
      (error: unknown) => setCheck({ error }),
    );
  }, [code]);

  if (check && 'challenge' in check)
    return <Invitation challenge={check.challenge} code={code} activity={activity} />;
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
