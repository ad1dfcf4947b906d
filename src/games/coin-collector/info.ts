import type { GameInfo, KindInfo } from '../../core/info';
import { grouped } from '../../core/words';
import cabinet from './art/cabinet.svg';
import cat from './art/cat-sit.svg';
import coin from './art/coin.svg';
import explosive from './art/explosive.svg';
import cheer from './art/hero-cheer.svg';
import dazed from './art/hero-dazed.svg';
import pothole from './art/pothole.svg';
import { CELL_SIZE, FIELD } from './rules/tuning';

const deadly: Pick<KindInfo, 'role' | 'worth'> = { role: 'hazard', worth: 'Game over' };

export const info: GameInfo = {
  id: 'coin-collector',
  title: 'Coin Collector',
  tagline: 'One mouse, one square, no time',
  lesson: 'Collect every coin in time. Touch nothing else!',
  help: [
    'Run around the square and collect every coin before the clock runs out.',
    'Touch an explosive, a pothole or a cat and the run is over.',
    'Each cat keeps to its own shaded path. It crouches, and paw prints show where it will go.',
    'A coin scores 10. Win, and each second left scores 10 more. Ties go to the time left.',
  ],
  rulesVersion: 1,
  field: FIELD,
  controls: { scheme: 'steering', stride: CELL_SIZE },
  readouts: 'beside',
  waitsForPress: false,
  kinds: [
    { kind: 'coin', role: 'reward', name: 'Coin', worth: '+10', picture: coin, timbre: 'bell' },
    { ...deadly, kind: 'explosive', name: 'Explosive', picture: explosive, timbre: 'buzz' },
    { ...deadly, kind: 'cat', name: 'Cat', picture: cat, timbre: 'growl' },
    { ...deadly, kind: 'pothole', name: 'Pothole', picture: pothole, timbre: 'knock' },
  ],
  modes: [
    { id: 'easy', title: 'Easy', tables: [{ title: 'Easy', medals: [130, 270, 360] }] },
    { id: 'medium', title: 'Medium', tables: [{ title: 'Medium', medals: [210, 300, 370] }] },
    { id: 'hard', title: 'Hard', tables: [{ title: 'Hard', medals: [310, 370, 430] }] },
  ],
  modesAreDifficulties: true,
  dailyMode: 'medium',
  tieBreaks: [{ label: 'Time left', show: (seconds, extra) => `${seconds.toFixed(1 + extra)} s` }],
  showScore: grouped,
  labels: { start: 'Start', again: 'Restart', sameAgain: 'Same map again' },
  pictures: { cabinet, won: cheer, lost: dazed },
};
