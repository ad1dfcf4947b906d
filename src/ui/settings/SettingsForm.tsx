import type { ReactNode } from 'react';
import { percent } from '../../core/message';
import type { Settings } from '../../storage/settings';
import { LANGUAGES } from '../../text/languages';
import { sentences, t } from '../../text/translate';
import { useArcade } from '../context';
import { AssistFields } from '../parts/AssistFields';
import { Slider, Toggle } from '../parts/Fields';
import { LanguageNotice } from '../parts/Notices';
import { Picker } from '../parts/Picker';
import { KeySettings } from './KeySettings';
import './SettingsForm.css';

const VOLUME = [0, 100, 10] as const;
const MOTIONS = ['system', 'reduced', 'full'] as const;

const asPercent = (value: number): string => t(percent(value / 100));

interface Binding<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export default function SettingsForm(): ReactNode {
  const settings = useArcade((arcade) => arcade.settings);
  const changeSettings = useArcade((arcade) => arcade.changeSettings);
  const isInRun = useArcade((arcade) => arcade.run !== null);
  const nextRun = isInRun && t('settings.fromNextRun');

  function bind<Name extends keyof Settings>(name: Name): Binding<Settings[Name]> {
    return { value: settings[name], onChange: (value) => changeSettings({ [name]: value }) };
  }

  return (
    <div className="settings">
      <div className="card language">
        <Picker
          label={t('settings.language')}
          options={[
            { id: '', title: t('settings.language.auto') },
            ...Object.entries(LANGUAGES).map(([id, title]) => ({ id, title, lang: id })),
          ]}
          {...bind('language')}
        />
        {isInRun && <LanguageNotice />}
      </div>
      <fieldset className="card">
        <legend>{t('settings.play')}</legend>
        <small>{t('settings.ownTables')}</small>
        <AssistFields
          assists={settings}
          hints={{
            waitForMe: sentences(t('settings.waitForMe.hint'), nextRun),
            oneSwitch: sentences(t('settings.oneSwitch.hint'), nextRun),
          }}
          onChange={changeSettings}
        />
      </fieldset>
      <fieldset className="card">
        <legend>{t('settings.sound')}</legend>
        <Toggle label={t('mute')} {...bind('muted')} />
        <Slider
          label={t('settings.effects')}
          range={VOLUME}
          show={asPercent}
          {...bind('effectsVolume')}
        />
        <Slider
          label={t('settings.cues')}
          range={VOLUME}
          show={asPercent}
          {...bind('cuesVolume')}
        />
        <Slider
          label={t('settings.music')}
          range={VOLUME}
          show={(volume) => (volume === 0 ? t('settings.off') : asPercent(volume))}
          {...bind('musicVolume')}
        />
        <Toggle label={t('settings.mono')} hint={t('settings.mono.hint')} {...bind('mono')} />
      </fieldset>
      <fieldset className="card">
        <legend>{t('settings.sight')}</legend>
        <Toggle label={t('settings.calm')} hint={t('settings.calm.hint')} {...bind('calm')} />
        <Picker
          label={t('settings.motion')}
          options={MOTIONS.map((id) => ({ id, title: t(`settings.motion.${id}`) }))}
          {...bind('motion')}
        />
      </fieldset>
      <KeySettings {...bind('keys')} />
    </div>
  );
}
