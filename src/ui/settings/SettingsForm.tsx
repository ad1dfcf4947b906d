import type { ReactNode } from 'react';
import type { Settings } from '../../storage/settings';
import { useArcade } from '../context';
import { Picker, Slider, Toggle } from '../parts/Fields';
import { KeySettings } from './KeySettings';

const VOLUME = [0, 100, 10] as const;
const MOTIONS = [
  { id: 'system', title: 'As system' },
  { id: 'reduced', title: 'Reduced' },
  { id: 'full', title: 'Full' },
] as const;

const asPercent = (value: number): string => `${value}%`;

interface Binding<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export default function SettingsForm(): ReactNode {
  const settings = useArcade((arcade) => arcade.settings);
  const changeSettings = useArcade((arcade) => arcade.changeSettings);
  const isInRun = useArcade((arcade) => arcade.ticket !== null);
  const nextRun = isInRun ? ' From the next run.' : '';

  function bind<Name extends keyof Settings>(name: Name): Binding<Settings[Name]> {
    return { value: settings[name], onChange: (value) => changeSettings({ [name]: value }) };
  }

  return (
    <div className="settings">
      <fieldset className="card">
        <legend>Play</legend>
        <Slider label="Speed" range={[10, 100, 10]} show={asPercent} {...bind('speed')} />
        <Toggle
          label="Wait for me"
          hint={`The clock stops for every choice.${nextRun}`}
          {...bind('waitForMe')}
        />
        <Toggle
          label="One switch"
          hint={`Buttons light in turn, and Space or Enter presses. Holding Space on a menu turns it on or off.${nextRun}`}
          {...bind('oneSwitch')}
        />
        {settings.oneSwitch && (
          <Slider
            label="Scan pace"
            range={[500, 5000, 500]}
            show={(milliseconds) => `${milliseconds / 1000} s`}
            {...bind('scanMilliseconds')}
          />
        )}
        <Toggle
          label="Play by ear"
          hint="Sounds tell you where things are."
          {...bind('playsByEar')}
        />
        <small>Slowed and untimed runs have tables of their own.</small>
      </fieldset>
      <fieldset className="card">
        <legend>Sound</legend>
        <Toggle label="Mute" {...bind('muted')} />
        <Slider label="Effects" range={VOLUME} show={asPercent} {...bind('effectsVolume')} />
        <Slider label="Cues" range={VOLUME} show={asPercent} {...bind('cuesVolume')} />
        <Slider
          label="Music"
          range={VOLUME}
          show={(volume) => (volume === 0 ? 'Off' : asPercent(volume))}
          {...bind('musicVolume')}
        />
        <Toggle label="Mono" hint="Cues slide down for left, up for right." {...bind('mono')} />
      </fieldset>
      <fieldset className="card">
        <legend>Sight</legend>
        <Toggle
          label="Calm background"
          hint="Plain and dark, for high contrast."
          {...bind('calm')}
        />
        <Picker label="Motion" options={MOTIONS} {...bind('motion')} />
      </fieldset>
      <KeySettings {...bind('keys')} />
    </div>
  );
}
