import type { ReactNode } from 'react';
import type { Cue } from '../../audio/cues';
import type { KindInfo } from '../../core/cabinet';
import type { SchemeId } from '../../core/game';
import type { Words } from '../../core/message';
import { SCHEMES } from '../../input/schemes/index';
import { sentences, t } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { Icon } from '../parts/Icon';
import './SoundGlossary.css';

interface Props {
  kinds: readonly KindInfo[];
  schemes: readonly SchemeId[];
  words: Words;
}

function cuesOf({ kinds, schemes, words }: Props): { name: string; cue: Cue }[] {
  const centred = (name: string, voice: Cue['voice']): { name: string; cue: Cue } => ({
    name: t('glossary.entry', { name, sound: t(`voice.${voice}`) }),
    cue: { voice, pan: 0, height: 0 },
  });
  const voice = kinds[0]?.timbre ?? 'bell';
  const presses = schemes.some((id) => !SCHEMES[id].drags);
  return [
    ...kinds.map(({ kind, timbre }) => centred(words(`kind.${kind}`), timbre)),
    ...(presses ? [centred(t('glossary.now'), 'now')] : []),
    { name: t('glossary.highLeft'), cue: { voice, pan: -1, height: 0.8 } },
    { name: t('glossary.lowRight'), cue: { voice, pan: 1, height: -0.8 } },
  ];
}

export function SoundGlossary(props: Props): ReactNode {
  const { sound } = useServices();
  const { muted, playsByEar } = useArcade((arcade) => arcade.settings);
  const hints = props.schemes.map((id) => props.words(`ear.${id}`));
  return (
    <details className="card" open={playsByEar}>
      <summary>{t('glossary')}</summary>
      <p>
        {sentences(!playsByEar && t('glossary.turnOn'), ...hints, muted && t('glossary.muted'))}
      </p>
      <div className="glossary">
        {cuesOf(props).map(({ name, cue }) => (
          <button
            key={name}
            type="button"
            className="button small"
            data-quiet
            onClick={() => sound.cue(cue)}
          >
            <Icon name="sound" /> <span>{name}</span>
          </button>
        ))}
      </div>
    </details>
  );
}
