import type { ReactNode } from 'react';
import { figure, percent } from '../../core/message';
import type { Assists } from '../../core/playStyle';
import { t } from '../../text/translate';
import { Slider, Toggle, type Field } from './Fields';

interface Props {
  assists: Assists;
  hints: Record<'waitForMe' | 'oneSwitch', string>;
  onChange: (changes: Partial<Assists>) => void;
}

/** The owner's in Settings, or a guest's in a party. */
export function AssistFields({ assists, hints, onChange }: Props): ReactNode {
  function field<Name extends keyof Assists>(name: Name, label: string): Field<Assists[Name]> {
    return { label, value: assists[name], onChange: (value) => onChange({ [name]: value }) };
  }

  return (
    <>
      <Slider
        {...field('speed', t('settings.speed'))}
        range={[10, 100, 10]}
        show={(speed) => t(percent(speed / 100))}
      />
      <Toggle {...field('waitForMe', t('settings.waitForMe'))} hint={hints.waitForMe} />
      <Toggle {...field('oneSwitch', t('settings.oneSwitch'))} hint={hints.oneSwitch} />
      {assists.oneSwitch && (
        <Slider
          {...field('scanMilliseconds', t('settings.scanPace'))}
          range={[500, 5000, 500]}
          show={(milliseconds) => t('seconds', { amount: figure(milliseconds / 1000) })}
        />
      )}
      <Toggle
        {...field('playsByEar', t('settings.playByEar'))}
        hint={t('settings.playByEar.hint')}
      />
    </>
  );
}
