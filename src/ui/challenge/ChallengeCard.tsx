import type { ReactNode } from 'react';
import { points } from '../../core/message';
import ghost from '../../graphics/art/ghost.svg';
import { isDailyOf } from '../../scores/daily';
import type { Rivalry } from '../../scores/rivalry';
import type { CheckedChallenge } from '../../sharing/challenge';
import { listOf, sentences, t, wordsOf } from '../../text/translate';
import { Page } from '../parts/Page';
import { WithName } from '../parts/PlayerName';
import { describePlayStyle } from '../parts/playStyle';
import { addressOf } from '../routes';
import { useToday } from '../useToday';
import { occasionOf } from './caption';
import { BigScore } from './BigScore';
import { TallyMark } from './TallyMark';
import '../parts/Reading.css';
import './ChallengeCard.css';

interface Props {
  challenge: CheckedChallenge;
  rivalry: Rivalry;
  /** The challenge's own. */
  address: string;
}

/** A name, a score and one button. */
export function ChallengeCard({ challenge, rivalry, address }: Props): ReactNode {
  const { cabinet, setup, manner, score, status, answers } = challenge;
  const words = wordsOf(cabinet, setup.mode);
  const today = useToday();
  const isToday = isDailyOf(cabinet, setup, today);
  const occasion = occasionOf(cabinet, setup.mode, isToday ? today : challenge.day);
  const dare = words(status && !status.ending ? 'challenge.unfinished' : 'challenge.dare', {
    score: points(score),
  });
  const notes = sentences(
    answers !== undefined && words('challenge.answers', { score: points(answers) }),
    isToday && t('challenge.isToday'),
  );

  return (
    <Page
      title={t(challenge.tally ? 'challenge.reply' : 'challenge.title')}
      kicker={listOf([wordsOf(cabinet)('title'), occasion])}
      back={addressOf(cabinet)}
    >
      <div className="challenge">
        <div className="poster card">
          <img src={cabinet.pictures.cabinet} alt="" width={240} height={320} />
          <p>
            <WithName id="challenge.scored" name={rivalry.name} />
            <BigScore text={words(points(score))} />
            {!status && <small>{t('challenge.theirWord')}</small>}
          </p>
        </div>
        <div className="centred">
          <TallyMark tally={rivalry.tally} />
          <p>
            <span>{dare}</span> <small>{notes}</small>
          </p>
          <a className="button primary" href={`${address}/race`} data-first>
            {status && <img src={ghost} alt="" />}
            <span>{t(status ? 'challenge.race' : 'challenge.play')}</span>
          </a>
          {status && (
            <p className="quiet">
              <a href={`${address}/watch`}>{t('challenge.watch')}</a>
            </p>
          )}
        </div>
        <details>
          <summary>{t('challenge.more')}</summary>
          <small>
            {sentences(
              t(status ? 'challenge.proved' : 'challenge.claimed'),
              t('challenge.playedBy', { style: describePlayStyle(manner) }),
              challenge.tally && t('challenge.tallyClaimed'),
              !isToday && t('challenge.unranked'),
            )}
          </small>
        </details>
      </div>
    </Page>
  );
}
