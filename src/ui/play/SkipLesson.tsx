import type { ReactNode } from 'react';
import type { RunSpec } from '../../runtime/runSpec';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { Icon } from '../parts/Icon';

export function useIsTeaching({ isLesson, cabinet }: RunSpec): boolean {
  return useArcade(({ settings }) => isLesson && !settings.lessonsSkipped.includes(cabinet.id));
}

/** On the lesson's card its icon is enough. Elsewhere it needs its words. */
export function SkipLesson({ spec, isOnCard }: { spec: RunSpec; isOnCard?: boolean }): ReactNode {
  const skipLesson = useArcade((arcade) => arcade.skipLesson);
  const isTeaching = useIsTeaching(spec);
  if (!spec.isLesson) return null;
  // It stays in the page once pressed, so that focus is not dropped.
  return (
    <button
      type="button"
      className={isOnCard ? 'button round skip' : 'button small skip'}
      aria-label={t('skipLesson')}
      aria-pressed={!isTeaching}
      onClick={skipLesson}
    >
      {isOnCard ? <Icon name="skip" /> : t('skipLesson')}
    </button>
  );
}
