import type { ReactNode } from 'react';
import type { Cue } from '../../audio/cues';
import type { Controls, GameInfo } from '../../core/info';
import { useArcade, useFittings } from '../context';
import { controlHint } from '../hints';
import { DEVICE_NAMES } from '../manner';
import { Icon } from '../parts/Icon';
import { Legend } from '../parts/Legend';
import { Page } from '../parts/Page';

const VOICE_NAMES: Readonly<Record<Cue['voice'], string>> = {
  bell: 'a bell',
  flute: 'a trill',
  pluck: 'a pluck',
  buzz: 'a buzz',
  growl: 'a growl',
  knock: 'two knocks',
  now: 'a bright double beep',
};

const SHOWN_DEVICES = ['mouse', 'touch', 'keyboard', 'gamepad'] as const;

function earHint({ scheme }: Controls): string {
  return {
    lanes:
      'A coin sounds from its lane, and its pitch falls as it does. Pick that lane, and grab at the double beep.',
    crosshair:
      'A target sounds from its side of the crosshair, higher in pitch if it is above. Push that way, and fire at the double beep.',
    steering:
      'The bell leads along a safe path: run to its side, up if it is high and down if it is low. Near hazards sound from their side.',
  }[scheme];
}

function glossaryOf({ kinds, controls }: GameInfo): { name: string; cue: Cue }[] {
  const centred = (name: string, voice: Cue['voice']): { name: string; cue: Cue } => ({
    name: `${name}: ${VOICE_NAMES[voice]}`,
    cue: { voice, pan: 0, height: 0 },
  });
  const voice = kinds[0]?.timbre ?? 'bell';
  return [
    ...kinds.map(({ name, timbre }) => centred(name, timbre)),
    ...(controls.scheme === 'steering' ? [] : [centred('Press now', 'now')]),
    { name: 'High on the left', cue: { voice, pan: -1, height: 0.8 } },
    { name: 'Low on the right', cue: { voice, pan: 1, height: -0.8 } },
  ];
}

export default function RulesScreen({ info }: { info: GameInfo }): ReactNode {
  const { sound } = useFittings();
  const { keys, muted } = useArcade((arcade) => arcade.settings);
  return (
    <Page title="Rules" kicker={info.title}>
      <Legend kinds={info.kinds} />
      <ul className="points">
        {info.help.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>

      <h2>Controls</h2>
      <dl className="pairs">
        {SHOWN_DEVICES.map((device) => (
          <div key={device}>
            <dt>{DEVICE_NAMES[device]}</dt>
            <dd>{controlHint(info.controls, device, keys)}</dd>
          </div>
        ))}
        <div>
          <dt>Pause</dt>
          <dd>Escape, {keys.pause.label}, or Start on a gamepad.</dd>
        </div>
        <div>
          <dt>Status</dt>
          <dd>{keys.status.label}, or Y on a gamepad, has a screen reader speak it.</dd>
        </div>
      </dl>

      <h2>Sound glossary</h2>
      <p>
        Turn on Play by ear in Settings. {earHint(info.controls)}{' '}
        <span>{muted && 'Sound is muted now.'}</span>
      </p>
      <div className="glossary">
        {glossaryOf(info).map(({ name, cue }) => (
          <button
            key={name}
            type="button"
            className="button small"
            data-quiet
            onClick={() => sound.cue(cue)}
          >
            <Icon name="sound" /> {name}
          </button>
        ))}
      </div>
    </Page>
  );
}
