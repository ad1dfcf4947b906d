import type { ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import type { NextStep } from '../../scores/nextStep';
import { addressOf, addressOfStart, DAILIES } from '../../store/routes';
import { t, wordsOf } from '../../text/translate';
import { IconLabel } from '../parts/Icon';

const ICONS = { mode: 'skip', start: 'skip', daily: 'calendar', practice: 'target' } as const;

function linkTo(step: NextStep, cabinet: Cabinet): [address: string, label: string] {
  if (step.to === 'mode') {
    const mode = wordsOf(cabinet, step.mode)('name');
    return [addressOf(cabinet, 'play', step.mode), t('result.tryMode', { mode })];
  }
  if (step.to === 'start')
    return [
      addressOfStart(cabinet, step.mode, step.start),
      wordsOf(cabinet, step.mode)('from', { level: step.start }),
    ];
  if (step.to === 'practice')
    return [
      addressOf(cabinet, 'practice', step.round),
      t('result.practise', { round: wordsOf(cabinet)(`${step.round}.order`) }),
    ];
  return step.cabinet
    ? [addressOf(step.cabinet, 'daily'), t('result.nextDaily')]
    : [DAILIES, t('result.tryDaily')];
}

export function NextStepLink({ step, cabinet }: { step: NextStep; cabinet: Cabinet }): ReactNode {
  const [address, label] = linkTo(step, cabinet);
  return (
    <a className="button step" href={address} data-leaves>
      <IconLabel name={ICONS[step.to]}>{label}</IconLabel>
    </a>
  );
}
