import type { GameInfo, KindInfo } from '../../core/info';
import type { Timbre } from '../../core/sound';
import { grouped, percent } from '../../core/words';
import cabinet from './art/cabinet.svg';
import decoy from './art/decoy-1.svg';
import end from './art/end.svg';
import origami from './art/origami-0.svg';
import rubber from './art/rubber-1.svg';
import start from './art/start.svg';
import tin from './art/tin-1.svg';
import { FIELD, KINDS, type Kind } from './rules/tuning';

function kindInfo(kind: Kind, picture: string, timbre: Timbre): KindInfo {
  const { name, points } = KINDS[kind];
  const [role, worth] =
    points < 0 ? (['hazard', `−${-points}`] as const) : (['reward', `+${points}`] as const);
  return { kind, role, name, worth, picture, timbre };
}

export const info: GameInfo = {
  id: 'duck-hunter',
  title: 'Duck-Like Object Hunter',
  tagline: 'No actual ducks were involved',
  lesson: 'Shoot the near-ducks before five escape. Spare the decoy!',
  help: [
    'You have one minute. Shoot everything that is nearly a duck, and leave the decoys alone.',
    'Smaller targets are worth more, and every target’s value drains to 40% as it crosses.',
    'A target that escapes is a miss and costs 10. The fifth miss ends the round.',
    'A shot at empty sky costs 2. The score never falls below 0. Ties go to accuracy.',
  ],
  rulesVersion: 1,
  field: FIELD,
  controls: { scheme: 'crosshair' },
  readouts: 'below',
  waitsForPress: true,
  kinds: [
    kindInfo('large', rubber, 'flute'),
    kindInfo('medium', tin, 'bell'),
    kindInfo('small', origami, 'pluck'),
    kindInfo('decoy', decoy, 'buzz'),
  ],
  modes: [
    {
      id: 'classic',
      title: 'Classic',
      tables: [{ title: 'Top scores', medals: [400, 800, 1050] }],
    },
  ],
  modesAreDifficulties: false,
  dailyMode: 'classic',
  tieBreaks: [{ label: 'Accuracy', show: percent }],
  showScore: grouped,
  labels: { start: 'New Game', again: 'Play again' },
  pictures: { cabinet, start, lost: end },
};
