import type { GameInfo } from '../../core/info';
import { dollars, percent } from '../../core/words';
import cabinet from './art/cabinet.svg';
import canadian from './art/canadian.svg';
import clock from './art/clock.svg';
import pigHappy from './art/pig-happy.svg';
import pigHurt from './art/pig-hurt.svg';
import roman from './art/roman.svg';
import us from './art/us.svg';
import { FIELD } from './rules/tuning';

export const info: GameInfo = {
  id: 'coin-drop',
  title: 'Coin Drop',
  tagline: 'The game show that rains money',
  lesson: 'Grab coins to reach the goal. Never touch the maple leaf!',
  help: [
    'Grab the falling coins. Make $100 in a level to go on, and pass all three levels to win.',
    'A Canadian coin resets this level’s score to $0. Earlier levels stay banked.',
    'A clock drops half-way through each level. Grab it and more US coins join the show.',
    'A perfect run is worth $1,280. Ties go to accuracy, then to the quicker hand.',
    'Jackpot never ends. After each wave, walk away with the pot, or play on. Failing a wave, or leaving during one, costs half of the pot.',
  ],
  rulesVersion: 1,
  field: FIELD,
  controls: { scheme: 'lanes' },
  readouts: 'beside',
  waitsForPress: false,
  kinds: [
    { kind: 'us', role: 'reward', name: 'US coin', worth: '+$10', picture: us, timbre: 'bell' },
    {
      kind: 'roman',
      role: 'reward',
      name: 'Roman coin',
      worth: '+$50',
      picture: roman,
      timbre: 'flute',
    },
    {
      kind: 'clock',
      role: 'reward',
      name: 'Clock',
      worth: 'More coins',
      picture: clock,
      timbre: 'pluck',
    },
    {
      kind: 'canadian',
      role: 'hazard',
      name: 'Canadian coin',
      worth: 'Back to $0',
      picture: canadian,
      timbre: 'buzz',
    },
  ],
  modes: [
    {
      id: 'classic',
      title: 'Classic',
      tables: [
        { title: 'Total', medals: [500, 850, 1150] },
        { title: 'Level 1', level: 1, medals: [100, 200, 280] },
        { title: 'Level 2', level: 2, medals: [150, 280, 390] },
        { title: 'Level 3', level: 3, medals: [200, 350, 490] },
      ],
    },
    {
      id: 'jackpot',
      title: 'Jackpot',
      tagline: 'Walk away, or risk half',
      tables: [{ title: 'Jackpot', medals: [600, 1500, 3000] }],
    },
  ],
  modesAreDifficulties: false,
  dailyMode: 'classic',
  tieBreaks: [
    { label: 'Accuracy', show: percent },
    {
      label: 'grab time',
      show: (quickness, extra) => `${Math.abs(quickness).toFixed(2 + extra)} s`,
    },
  ],
  showScore: dollars,
  labels: { start: 'New Game', again: 'Play again' },
  pictures: { cabinet, won: pigHappy, lost: pigHurt },
};
