import { expect, test } from 'vitest';
import { CROWD } from '../../src/audio/crowd';
import { VOICES } from '../../src/audio/cues';
import { EFFECTS, risingPitch } from '../../src/audio/effects';
import { phrase } from '../../src/audio/notation';
import { SoundSystem } from '../../src/audio/soundSystem';
import { measure, synthesise } from '../../src/audio/synth';
import { autoplay } from '../../src/core/bots/autoplay';
import { SKILLS } from '../../src/core/bots/bot';
import { ReplayRun } from '../../src/runtime/replay/replayRun';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { cabinets, everyMode, gameOf, seeds } from '../support/games';
import { runOf } from '../support/specs';

const CLUMSY = { ...SKILLS.expert, reaction: 1, aimError: 0.15 };
const PLAYERS = [SKILLS.novice, SKILLS.regular, CLUMSY];

/** Every sound that a game's view plays over some runs, by the event that caused it. */
function soundsOf(game, runs, wanted) {
  const sounds = new Map();
  for (const seed of seeds(runs)) {
    if (wanted?.every((cause) => sounds.has(cause))) break;
    const { recording } = autoplay(game, seed, PLAYERS[seed % 3]);
    const view = game.createView(game.words);
    new ReplayRun(game, runOf(game, seed), recording, () => {}).advance(1000, (event) => {
      const cause = [event.type, event.kind ?? event.fate].filter(Boolean).join(' ');
      view.react(
        event,
        { play: (sound) => sounds.set(cause, sound) },
        { mascot: null, field: game.field },
      );
    });
  }
  return sounds;
}

test.each([
  [
    'coin-drop',
    [
      'taken us',
      'taken roman',
      'taken clock',
      'reset',
      'missed',
      'count',
      'go',
      'passed',
      'won',
      'lost',
    ],
  ],
  [
    'coin-collector',
    [
      'go',
      'taken coin',
      'second',
      'ended won',
      'ended timeUp',
      'ended cat',
      'ended explosive',
      'ended pothole',
    ],
  ],
  [
    'duck-hunter',
    [
      'taken large',
      'taken medium',
      'taken small',
      'decoyHit decoy',
      'emptyShot',
      'escaping',
      'escaped',
      'second',
      'ended',
    ],
  ],
])('in %s, each thing that happens has a sound of its own', (id, causes) => {
  const { dailyMode } = cabinets.find((cabinet) => cabinet.id === id);
  const heard = soundsOf(gameOf(id, dailyMode), 60, causes);
  const sounds = causes.map((cause) => heard.get(cause));
  expect(causes.filter((_, index) => !sounds[index])).toEqual([]);
  expect(new Set(sounds).size).toBe(causes.length);
});

test('no sound clips, and all are within 8 dB of each other', () => {
  const sounds = [
    ...everyMode.flatMap((game) => Array.from(soundsOf(game, 6).values())),
    ...everyMode.map((game) => game.createView(game.words).musicOf(game.start(1)).tune),
    ...Object.values({ ...EFFECTS, ...VOICES, ...CROWD }),
  ];
  const figures = [...new Set(sounds)].map((sound) => measure(synthesise(sound)));
  const loudness = figures.map((figure) => 20 * Math.log10(figure.loudness));
  expect(Math.max(...figures.map(({ peak }) => peak))).toBeLessThan(0.75);
  expect(Math.max(...loudness) - Math.min(...loudness)).toBeLessThan(8);
});

test('a streak raises the pitch, by an octave at most', () => {
  const pitches = seeds(12).map((streak) => risingPitch(streak - 1));
  expect(new Set(pitches).size).toBe(8);
  expect(pitches).toEqual(pitches.toSorted((one, other) => one - other));
  expect([pitches[0], pitches.at(-1)]).toEqual([1, 2]);
});

test('notation holds, rests, and refuses what is not a note', () => {
  expect(phrase('sine', 1, 'A4 - . A5')).toMatchObject([
    { hertz: 440, length: 2.3 },
    { hertz: 880, at: 3 },
  ]);
  expect(() => phrase('sine', 1, 'H2')).toThrow('"H2" is not a note');
});

test('a browser without sound gives no error', () => {
  const sound = new SoundSystem(DEFAULT_SETTINGS);
  expect(() => {
    sound.wake();
    sound.play(EFFECTS.go);
    sound.setMusic({ tune: EFFECTS.win });
  }).not.toThrow();
});
