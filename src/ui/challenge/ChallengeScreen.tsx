import type { ReactNode } from 'react';
import { openChallenge } from '../../controller/challenges';
import { flagship } from '../../games/catalogue';
import { InputError } from '../../sharing/inputError';
import { t } from '../../text/translate';
import { useServices } from '../context';
import { Backdrop } from '../stage/Backdrop';
import { useLoaded } from '../useLoaded';
import { ChallengeCard } from './ChallengeCard';
import { OpenChallenge } from './OpenChallenge';

/** A link's card, or why it cannot be opened. With no code, a form that takes one. */
export default function ChallengeScreen({ code }: { code: string }): ReactNode {
  const { store } = useServices();
  const opened = useLoaded(async () => (code ? openChallenge(store.getState(), code) : undefined));
  if (code && !opened) return <p className="loading">{t('challenge.checking')}</p>;
  const isGood = opened && !(opened instanceof InputError);
  return (
    <>
      <Backdrop cabinet={isGood ? opened.cabinet : flagship} isBehindMenu={false} />
      {isGood ? (
        <ChallengeCard challenge={opened} address={`#/replay/${code}`} />
      ) : (
        <OpenChallenge refusal={opened && t(opened.reason)} />
      )}
    </>
  );
}
