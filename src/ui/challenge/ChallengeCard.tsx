import type { ReactNode } from 'react';
import type { OpenedChallenge } from '../../controller/challenges';
import { points } from '../../core/message';
import ghost from '../../graphics/art/ghost.svg';
import { isDailyOf } from '../../scores/leadingDaily';
import { NO_RACES } from '../../scores/rivalry';
import { addressOf } from '../../store/routes';
import { listOf, sentences, t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { Page } from '../parts/Page';
import { WithName } from '../parts/PlayerName';
import { describePlayStyle } from '../parts/playStyle';
import { AssistNote } from './AssistNote';
import { BigScore } from './BigScore';
import { occasionOf } from './caption';
import { rivalName } from './rivalName';
import { TallyMark } from './TallyMark';
import '../parts/Reading.css';
import './ChallengeCard.css';

interface Props {
  challenge: OpenedChallenge;
  /** The challenge's own. */
  address: string;
}

/** A name, a score and one button. */
export function ChallengeCard({ challenge, address }: Props): ReactNode {
  const { cabinet, setup, playStyle, score, status, answers, rivalry } = challenge;
  const words = wordsOf(cabinet, setup.mode);
  const today = useArcade((arcade) => arcade.today);
  const isToday = isDailyOf(cabinet, setup, today);
  const occasion = occasionOf(cabinet, setup, isToday ? today : challenge.day);
  const dare = words(status && !status.ending ? 'challenge.unfinished' : 'challenge.dare', {
    score: points(score),
  });
  const ours = rivalry && answers !== undefined ? { score: points(answers) } : undefined;
  const hasFallenShort = ours && (answers ?? 0) > score;
  const notes = sentences(
    ours && !hasFallenShort && words('challenge.answers', ours),
    isToday && t('challenge.isToday'),
  );

  return (
    <Page
      title={t(
        rivalry ? (challenge.tally ? 'challenge.reply' : 'challenge.title') : 'challenge.own',
      )}
      kicker={listOf([wordsOf(cabinet)('title'), occasion])}
      back={addressOf(cabinet)}
    >
      <div className="challenge">
        <div className="poster card">
          <img src={cabinet.pictures.cabinet} alt="" width={240} height={320} />
          <p>
            {rivalry ? (
              <WithName id="challenge.scored" name={rivalName(rivalry)} />
            ) : (
              <span>{t('challenge.youScored')}</span>
            )}
            <BigScore text={words(points(score))} />
            <AssistNote playStyle={playStyle} />
            {!status && <small>{t('challenge.theirWord')}</small>}
          </p>
        </div>
        <div className="centred">
          <TallyMark tally={rivalry?.tally ?? challenge.tally ?? NO_RACES} />
          <p>
            <span>{hasFallenShort ? words('challenge.stands', ours) : dare}</span>{' '}
            <small>{notes}</small>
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
              t('challenge.playedBy', { style: describePlayStyle(playStyle) }),
              challenge.tally && t('challenge.tallyClaimed'),
              !isToday && t('challenge.unranked'),
            )}
          </small>
        </details>
      </div>
    </Page>
  );
}
