import type { ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import { controlHint, nameOfKey } from '../../input/hints';
import { linesUnder, sentences, t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { Legend } from '../parts/Legend';
import { Page } from '../parts/Page';
import { SoundGlossary } from './SoundGlossary';

const SHOWN_DEVICES = ['mouse', 'touch', 'keyboard', 'gamepad'] as const;

export default function RulesScreen({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const keys = useArcade((arcade) => arcade.settings.keys);
  const [{ kinds, schemes }] = cabinet.modes;
  const words = wordsOf(cabinet);
  const scopes = [cabinet.id, ...cabinet.modes.map(({ id }) => `${cabinet.id}.${id}`)];
  return (
    <Page title={t('rules')} kicker={words('title')}>
      <Legend kinds={kinds} words={words} />
      <ul className="points">
        {scopes
          .flatMap((scope) => linesUnder(`${scope}.help`))
          .map((line) => (
            <li key={line}>{line}</li>
          ))}
      </ul>

      <h2>{t('rules.controls')}</h2>
      <dl className="pairs">
        {SHOWN_DEVICES.map((device) => (
          <div key={device}>
            <dt>{t(`device.${device}`)}</dt>
            <dd>{sentences(...schemes.map((id) => words(controlHint(id, device, keys))))}</dd>
          </div>
        ))}
        <div>
          <dt>{t('pause')}</dt>
          <dd>{t('rules.pauseKeys', { key: nameOfKey(keys.pause) })}</dd>
        </div>
        <div>
          <dt>{t('rules.status')}</dt>
          <dd>{t('rules.statusKeys', { key: nameOfKey(keys.status) })}</dd>
        </div>
      </dl>
      <SoundGlossary {...{ kinds, schemes, words }} />
    </Page>
  );
}
