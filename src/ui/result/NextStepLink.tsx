import type { ReactNode } from 'react';
import type { NextStep } from '../../career/nextStep';
import type { Cabinet } from '../../core/cabinet';
import { addressOf, addressOfCounter, addressOfDaily, addressOfStart } from '../../store/routes';
import { t, wordsOf } from '../../text/translate';
import { MissionLine } from '../missions/MissionLine';
import { MissionLink } from '../missions/MissionLink';
import { IconLabel, type IconName } from '../parts/Icon';

function linkTo(
  step: Exclude<NextStep, { to: 'mission' }>,
  cabinet: Cabinet,
): [address: string, icon: IconName, label: string] {
  switch (step.to) {
    case 'prize':
      return [addressOfCounter(), 'gift', t('result.pickPrize')];
    case 'prizeWon':
      return [addressOfCounter(), 'gift', t('result.seePrize')];
    case 'daily':
      return [addressOfDaily(step.daily.day), 'calendar', t('result.tryDaily')];
    case 'mode': {
      const mode = wordsOf(cabinet, step.mode)('name');
      return [addressOf(cabinet, 'play', step.mode), 'skip', t('result.tryMode', { mode })];
    }
    case 'start': {
      const label = wordsOf(cabinet, step.mode)('from', { level: step.start });
      return [addressOfStart(cabinet, step.mode, step.start), 'skip', label];
    }
    case 'practice':
      break;
  }
  const round = wordsOf(cabinet)(`${step.round}.order`);
  return [addressOf(cabinet, 'practice', step.round), 'target', t('result.practise', { round })];
}

export function NextStepLink({ step, cabinet }: { step: NextStep; cabinet: Cabinet }): ReactNode {
  if (step.to === 'mission')
    return (
      <MissionLink mission={step.mission} className="button step mission" data-leaves>
        <span className="unseen">{t('next.mission')}</span>{' '}
        <MissionLine mission={step.mission} showsPlace />
      </MissionLink>
    );
  const [address, icon, label] = linkTo(step, cabinet);
  // A new run takes this one's place in the history, but the counter leads back here.
  return (
    <a
      className="button step"
      href={address}
      data-leaves={address !== addressOfCounter() || undefined}
    >
      <IconLabel name={icon}>{label}</IconLabel>
    </a>
  );
}
