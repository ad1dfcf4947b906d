import type { ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import type { NextStep } from '../../scores/nextStep';
import { t, wordsOf } from '../../text/translate';
import { IconLabel } from '../parts/Icon';
import { addressOf, DAILIES } from '../routes';

export function NextStepLink({ step, cabinet }: { step: NextStep; cabinet: Cabinet }): ReactNode {
  const isDaily = step.to === 'daily';
  return (
    <a
      className="button step"
      href={isDaily ? DAILIES : addressOf(cabinet, 'play', step.mode)}
      data-leaves
    >
      <IconLabel name={isDaily ? 'calendar' : 'skip'}>
        {isDaily
          ? t('result.tryDaily')
          : t('result.tryMode', { mode: wordsOf(cabinet, step.mode)('name') })}
      </IconLabel>
    </a>
  );
}
