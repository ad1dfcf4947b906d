import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { modeOf } from '../../core/info';
import { flagship } from '../../games/catalogue';
import { Refusal } from '../../storage/refusal';
import { checkChallenge, type CheckedChallenge } from '../../store/challenge';
import { describeManner } from '../manner';
import { leaveTo } from '../navigation/history';
import { Backdrop } from '../parts/Backdrop';
import { Page } from '../parts/Page';
import { PlayerName } from '../parts/PlayerName';
import { PlayScreen } from '../play/PlayScreen';
import { addressOf } from '../routes';
import { OpenChallenge } from './OpenChallenge';
import { ReplayViewer } from './ReplayViewer';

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
  const { info } = cabinet;
  const name = challenge.name.trim() || 'A friend';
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
        title="A challenge!"
        kicker={`${info.title}, ${modeOf(info, setup.mode)?.title}`}
        back={addressOf(info)}
      >
        <div className="centred">
          <p className="challenger">
            <PlayerName name={name} /> scored
          </p>
          <p className="final-score">
            <img src={info.pictures.cabinet} alt="" />
            <strong>{info.showScore(score)}</strong>
          </p>
          <p>
            {status.ending ? 'Can you beat it?' : 'The run was left unfinished.'}{' '}
            <small>{describeManner(manner)}</small>
          </p>
          <div className="actions">
            <a className="button primary" href={`${address}/race`}>
              Race the ghost
            </a>
            <a className="button" href={`${address}/watch`}>
              Watch
            </a>
          </div>
          <small>
            Your browser played the link’s moves through the rules to get this score. That proves
            the score, not that a person played it, nor at what speed. Your own tables stay as they
            are.
          </small>
        </div>
      </Page>
    </>
  );
}

export default function ChallengeScreen({ code, activity }: Props): ReactNode {
  const [check, setCheck] = useState<Check | null>(null);

  useEffect(() => {
    if (!code) return;
    checkChallenge(code).then(
      (challenge) => setCheck({ challenge }),
      (error: unknown) => setCheck({ error }),
    );
  }, [code]);

  if (check && 'challenge' in check)
    return <Invitation challenge={check.challenge} code={code} activity={activity} />;
  if (code && !check) return <p className="loading">Checking the run…</p>;
  const error = check?.error;
  if (check && !(error instanceof Refusal)) throw error;
  return (
    <>
      <Backdrop cabinet={flagship} isLively={false} />
      <OpenChallenge refusal={error instanceof Refusal ? error.message : undefined} />
    </>
  );
}
