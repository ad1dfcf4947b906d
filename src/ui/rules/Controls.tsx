import type { ReactNode } from 'react';
import type { SchemeId } from '../../core/game';
import type { Words } from '../../core/message';
import { picturesOfControl } from '../../graphics/controlPictures';
import { controlHint, nameOfKey } from '../../input/hints';
import { gestureOf } from '../../input/scheme';
import { SCHEMES } from '../../input/schemes/index';
import { sentences, t } from '../../text/translate';
import { useArcade } from '../context';
import '../parts/Reading.css';

const SHOWN_DEVICES = ['mouse', 'touch', 'keyboard', 'gamepad'] as const;

interface Props {
  schemes: readonly SchemeId[];
  words: Words;
}

interface ListProps extends Props {
  /** Where a control is used. */
  exampleOf?: (scheme: SchemeId) => ReactNode;
}

/** How to play on the device in hand, with its picture. */
export function ControlList({ schemes, words, exampleOf }: ListProps): ReactNode {
  const keys = useArcade((arcade) => arcade.settings.keys);
  const device = useArcade((arcade) => arcade.device);
  return (
    <ul className="control-list card" aria-label={t('rules.controls')}>
      {schemes.map((id) => (
        <li key={id}>
          {exampleOf?.(id)}
          <div className="gesture">
            {picturesOfControl(gestureOf(SCHEMES[id]), device).map((url) => (
              <img key={url} src={url} alt="" />
            ))}
          </div>
          <span>{words(controlHint(id, device, keys))}</span>
        </li>
      ))}
    </ul>
  );
}

export function OtherControls({ schemes, words }: Props): ReactNode {
  const keys = useArcade((arcade) => arcade.settings.keys);
  const rows = [
    ...SHOWN_DEVICES.map((device) => [
      t(`device.${device}`),
      sentences(...schemes.map((id) => words(controlHint(id, device, keys)))),
    ]),
    [t('pause'), t('rules.pauseKeys', { key: nameOfKey(keys.pause) })],
    [t('rules.status'), t('rules.statusKeys', { key: nameOfKey(keys.status) })],
  ];
  return (
    <details className="card">
      <summary>{t('rules.allControls')}</summary>
      <dl className="pairs">
        {rows.map(([name, how]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{how}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
