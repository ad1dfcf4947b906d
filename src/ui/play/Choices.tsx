import { useEffect, useId, useState, type ReactNode, type RefObject } from 'react';
import type { Choice } from '../../core/game';
import type { Run } from '../../scores/run';
import { subjectOf, wordsOfRun } from '../../store/narration';
import { t } from '../../text/translate';
import { Icon, type IconName } from '../parts/Icon';
import { useAnswering } from './useAnswering';
import './Choices.css';

interface Props {
  run: Run;
  /** Empty while the clock runs. */
  offered: readonly Choice[];
  firstButton: RefObject<HTMLButtonElement | null>;
}

const ICONS: Readonly<Record<string, IconName>> = {
  take: 'target',
  now: 'target',
  hold: 'target',
  letGo: 'skip',
  skip: 'skip',
  wait: 'hourglass',
  reload: 'again',
};

/** The style sheet turns the arrow to face its way. */
function ChoiceIcon({ id, way }: Pick<Choice, 'id' | 'way'>): ReactNode {
  const name = way ? 'back' : ICONS[id];
  return name && <Icon name={name} />;
}

/** What a choice means, and under that what is at stake. */
function About({ text }: { text: string }): ReactNode {
  const [meaning, stake] = text.split('\n');
  return (
    <span className="about">
      <small>{meaning}</small> {stake && <mark>{stake}</mark>}
    </span>
  );
}

/** The buttons stay mounted between decisions, so that focus is never dropped. */
export default function Choices({ run, offered, firstButton }: Props): ReactNode {
  const { choose, onKeyDown } = useAnswering(run);
  const subjectId = useId();
  const [shown, setShown] = useState(offered);
  const isOpen = offered.length > 0;
  if (isOpen && offered !== shown) setShown(offered);
  const words = wordsOfRun(run);
  const subject = subjectOf(shown, words);
  const question = shown.map(({ id }) => id).join();

  // Another set of buttons is another question, which starts from its first answer.
  useEffect(() => {
    if (question) firstButton.current?.focus();
  }, [question, firstButton]);

  const [first] = shown;
  if (!first) return null;
  const isCompass = shown.some(({ way }) => way === 'up');
  const classes = ['choices card', isCompass && 'compass', first.picture && 'pictured'];
  return (
    <fieldset className={classes.filter(Boolean).join(' ')} aria-label={t('play.yourMove')}>
      {first.picture && <h2>{words('pickOne')}</h2>}
      {subject && <p id={subjectId}>{isOpen ? subject : '…'}</p>}
      {shown.map(({ id, about, way, picture, tone }, index) => (
        <button
          // oxlint-disable-next-line react/no-array-index-key -- Moving a button takes its focus, which pauses.
          key={index}
          ref={index === 0 ? firstButton : undefined}
          type="button"
          className="button"
          aria-describedby={subject && subjectId}
          aria-disabled={!isOpen}
          data-way={way}
          data-tone={isOpen ? tone : undefined}
          onKeyDown={onKeyDown}
          onClick={() => choose(index)}
        >
          {picture && <img src={picture} alt="" />}
          <span>
            <ChoiceIcon {...{ id, way }} />
            <span>{words(`choice.${id}`)}</span>
          </span>{' '}
          {!subject && <About text={words(about)} />}
        </button>
      ))}
    </fieldset>
  );
}
