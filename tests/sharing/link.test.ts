import * as fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/core/random';
import { Recorder } from '../../src/core/recording';
import { replay } from '../../src/core/replay';
import { cabinets } from '../../src/games/catalogue';
import * as steering from '../../src/input/schemes/steering';
import { dailySeed } from '../../src/scores/daily';
import { checkChallenge, isOwn } from '../../src/sharing/challenge';
import { InputError } from '../../src/sharing/inputError';
import { codeIn, decodeLink, encodeLink, seal } from '../../src/sharing/link';
import { postOf } from '../../src/sharing/post';
import { recordingOf } from '../../src/storage/replays';
import { t } from '../../src/text/translate';
import { anyPlay, anySeed, recordingOfPlay } from '../support/arbitraries';
import { coinDrop, everyMode, seeds } from '../support/games';
import { inEnglish } from '../support/inEnglish';
import { playedRun } from '../support/runs';

const ADDRESS = 'https://arcade.example.org/games/coin-drop/#/replay/';
const playStyle = { device: 'touch', speed: 100, untimed: false };
const run = playedRun(coinDrop, 3);
const challenge = {
  game: 'coin-drop',
  setup: run.setup,
  name: '小明 <b>مرحبا</b> 🦆',
  playStyle,
  recording: recordingOf(run),
  score: run.result.score,
};
const code = encodeLink(challenge);
const open = inEnglish((text) => decodeLink(text, cabinets));
const altering = (changes) => () => open(encodeLink({ ...challenge, ...changes }));

function outcomeOf(text) {
  try {
    return open(text);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

describe.each(everyMode)('$name', (game) => {
  // The games' contract checks that a setup and a recording replay to the same state.
  test('any run survives record, encode and decode', () => {
    fc.assert(
      fc.property(anySeed, anyPlay, (seed, play) => {
        const setup = game.setupFor(seed);
        const recording = recordingOfPlay(play);
        const opened = open(encodeLink({ ...challenge, game: game.cabinet.id, setup, recording }));
        expect([opened.game, opened.setup, opened.recording]).toEqual([
          game.cabinet.id,
          setup,
          recording,
        ]);
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});

// An endless run has no usual length.
describe.each(everyMode.filter(({ info }) => !info.isEndless))('$name', (game) => {
  test('a usual run fits in 1,800 characters', () => {
    for (const seed of seeds(10)) {
      const played = playedRun(game, seed);
      expect(
        (
          ADDRESS +
          encodeLink({
            ...played,
            ...played.result,
            runHash: 2 ** 32 - 1,
            recording: recordingOf(played),
          })
        ).length,
      ).toBeLessThan(1800);
    }
  });
});

test('so do 45 seconds of a wandering, trembling thumb', () => {
  const [controller, recorder, random] = [
    steering.createControls({}).controller,
    new Recorder(),
    new Random(1, 'thumb'),
  ];
  let [angle, goal] = [0, 0];
  for (let tick = 0; tick < 45 * 60; tick++) {
    if (tick % 30 === 0) goal += random.between(-2, 2);
    angle += (goal - angle) * 0.2;
    const shaky = random.gaussian(angle, 0.08);
    controller.push(Math.cos(shaky), Math.sin(shaky));
    recorder.add(controller.input({ things: [] }));
  }
  expect(
    (ADDRESS + encodeLink({ ...challenge, recording: recorder.recording })).length,
  ).toBeLessThan(1800);
});

test('a score that the rules do not give is refused, with both figures', async () => {
  const { score } = await checkChallenge(code, cabinets);
  expect(score).toBe(run.result.score);
  await expect(
    checkChallenge(encodeLink({ ...challenge, score: 9999 }), cabinets).catch(({ reason }) =>
      t(reason),
    ),
  ).resolves.toMatch(
    `9,999, but its moves score ${score.toLocaleString('en')} here. You and your friend probably have different versions`,
  );
  expect(altering({ score: undefined })).toThrow(/altered/);
});

test.each([
  ['as it is', code],
  ['whole', ADDRESS + code],
  ['wrapped', code.replaceAll(/.{60}/g, '$&\r\n')],
  ['wrapped and quoted', code.replaceAll(/.{60}/g, '$&\n> ')],
  ['wrapped, then percent-encoded', encodeURIComponent(code.replaceAll(/.{60}/g, '$& \n'))],
  ['percent-encoded twice', encodeURIComponent(encodeURIComponent(ADDRESS + code))],
  ['with its dashes percent-encoded', code.replaceAll('-', '%2D').replaceAll('_', '%5f')],
  ['followed by a full stop', `${code}.`],
  ['with a site’s parameter', `${ADDRESS}${code}?utm_source=x`],
  ['with two, from the route', `${code}&fbclid=IwAR-0_x&ref=https%3A%2F%2Fa.example%2Freplay%2F1`],
  ['with a parameter before it', `https://arcade.example.org/replay/?utm_source=x#/replay/${code}`],
  ['in a sentence', `Try <${ADDRESS}${code}>, it is fun!`],
])('a link opens %s, with its name as text', (_, text) => {
  expect(open(text)).toEqual(challenge);
});

test.each(['check my replay', 'replay', '', 'https://videos.example.org/replay/1234'])(
  'there is no link in “%s”',
  (text) => expect(() => inEnglish(codeIn)(text)).toThrow('There is no challenge link in that.'),
);

test('the code in a message is found as it was sent', () => {
  const message = `Beat my replay!\n${ADDRESS}${code}?utm_source=x See you`;
  expect(codeIn(message.replaceAll(/.{46}/g, '$&\n> '))).toBe(code);
});

test('no link runs for 300 characters with no hyphen, or needs any other sign', () => {
  for (const seed of seeds(60)) {
    const played = playedRun(coinDrop, seed);
    const link = encodeLink({ ...played, ...played.result, recording: recordingOf(played) });
    expect(link).toMatch(/^(\w{0,255}-)+\w{1,256}$/);
  }
});

test('a link knows the run that it was made from, with or without its moves', () => {
  for (const sent of [run, { ...run, replay: undefined }]) {
    const opened = open(postOf(sent, [], (each) => ADDRESS + each).text);
    const twin = { ...run, id: 'another' };
    expect([isOwn(opened, [twin, run]), isOwn(opened, [twin])]).toEqual([true, false]);
  }
  expect(isOwn(open(code), [run])).toBe(false);
});

describe('a bad link is refused with its cause', () => {
  test('cut short, anywhere', () => {
    for (let length = 0; length < code.length - 1; length++)
      expect(outcomeOf(code.slice(0, length))).toMatch(/cut short/);
  });

  test('cut short, and then given a parameter', () => {
    expect(outcomeOf(`${code.slice(0, -20)}?fbclid=${'x'.repeat(60)}`)).toMatch(/cut short/);
  });

  test('altered, anywhere', () => {
    for (let index = 0; index < code.length - 2; index++) {
      const changed =
        code.slice(0, index) + (code[index] === 'B' ? 'C' : 'B') + code.slice(index + 1);
      expect(outcomeOf(changed), `at ${index}`).toMatch(/altered/);
    }
  });

  test('from a newer version', () => {
    expect(() => open(seal(Uint8Array.of(4, 0, 0)))).toThrow(/newer version.*format version 4/);
    expect(altering({ game: 'pinball' })).toThrow(/newer version.*pinball/);
    expect(altering({ setup: { ...run.setup, mode: 'blitz' } })).toThrow(/newer version.*blitz/);
    expect(altering({ setup: { ...run.setup, rules: 2 } })).toThrow(
      /newer version.*version 2 of the rules/,
    );
  });

  test('beyond a limit', () => {
    expect(() => open('A'.repeat(300_001))).toThrow(/limit of 300,000 characters/);
    expect(() =>
      open(seal(Uint8Array.from([1, ...deflateSync(new Uint8Array(30_000_000))]))),
    ).toThrow(/limit of 200 kB/);
    expect(altering({ recording: { ticks: 432_001, moves: [] } })).toThrow(/limit of two hours/);
    expect(altering({ name: 'x'.repeat(31) })).toThrow(/limit of 30 characters/);
  });
});

const reply = { ...challenge, day: 20_605, tally: { won: 2, lost: 1, tied: 0 }, answers: 80 };
const short = {
  ...reply,
  recording: undefined,
  score: undefined,
  claim: { score: 9000, tieBreak: [1, -0.5] },
};

describe('since version 2', () => {
  const sealed = (version, ticks, extras, moves = []) => {
    const header = JSON.stringify(['coin-drop', run.setup, playStyle, '', ticks, extras]);
    const body = deflateSync(Uint8Array.from([...Buffer.from(`${header}\n`), ...moves]));
    return seal(Uint8Array.from([version, ...body]));
  };

  test('a date, a tally and a claim are carried, and every link is version 3', () => {
    expect([reply, short].map((sent) => open(encodeLink(sent)))).toEqual([reply, short]);
    const versionOf = (sent) => Buffer.from(encodeLink(sent), 'base64url')[7];
    expect([challenge, reply, short].map(versionOf)).toEqual([3, 3, 3]);
  });

  test('version 3 takes no parameters from the seed', () => {
    const setup = { seed: 5, mode: 'turn', rules: 1 };
    expect(altering({ game: 'prime-time', setup })).toThrow(/choices that this version/);
  });

  test.each([
    ['a claim beside a length', 2, 600, { claim: short.claim }],
    ['a claim beside moves', 2, 0, { claim: short.claim }, [2, 0]],
    ['a claim beside a score', 2, 0, { claim: short.claim, score: 1 }],
    ['a claim in version 1', 1, 0, { claim: short.claim }],
    ['neither moves nor a claim', 2, 0, {}],
    ['a claim below zero', 2, 0, { claim: { score: -1, tieBreak: [] } }],
    ['a tally past its limit', 2, 600, { tally: { won: 10_000, lost: 0, tied: 0 } }],
    ['a date past its limit', 2, 600, { day: 1_000_001 }],
    ['no fields of its own', 2, 600, null],
  ])('refuses %s', (_, ...parts) => {
    expect(outcomeOf(sealed(...parts))).toMatch(/altered/);
  });

  test('with anything in its fields is refused or opens within the limits', () => {
    const anything = fc.oneof(fc.jsonValue(), fc.nat(), fc.constantFrom(short.claim, reply.tally));
    const keys = { claim: anything, day: anything, tally: anything, answers: anything };
    fc.assert(
      fc.property(fc.record(keys, { requiredKeys: [] }), fc.nat(1), (extras, ticks) => {
        const outcome = outcomeOf(sealed(2, ticks, extras));
        expect(
          typeof outcome === 'string' ||
            (Boolean(outcome.claim) !== Boolean(outcome.recording) && (outcome.day ?? 0) <= 1e6),
        ).toBe(true);
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  test('keeps a date only if the seed is that date’s', async () => {
    const setup = { ...run.setup, seed: dailySeed('coin-drop', reply.day) };
    const dayIn = async (sent) => (await checkChallenge(encodeLink(sent), cabinets)).day;
    expect([await dayIn({ ...short, setup }), await dayIn(short)]).toEqual([reply.day, undefined]);
  });
});

test.each([
  ['link', challenge],
  ['reply', reply],
  ['short link', short],
])('a mutated %s opens as it was or is refused', (_, sent) => {
  const original = encodeLink(sent);
  const edit = fc.tuple(
    fc.nat(original.length),
    fc.nat(5),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const outcome = outcomeOf(
        edits.reduce(
          (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
          original,
        ),
      );
      expect(typeof outcome === 'string' ? sent : outcome).toEqual(sent);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('a well-sealed link with any contents is refused or plays to a score', () => {
  const header = new TextEncoder().encode(
    `${JSON.stringify(['coin-drop', run.setup, playStyle, '', 3000])}\n`,
  );
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40 }), fc.boolean(), (bytes, isDeflated) => {
      const body = isDeflated ? deflateSync(Uint8Array.from([...header, ...bytes])) : bytes;
      const outcome = outcomeOf(seal(Uint8Array.from([1, ...body])));
      expect(
        typeof outcome === 'string' ||
          replay(coinDrop, outcome.setup.seed, outcome.recording).status.total >= 0,
      ).toBe(true);
    }),
    { seed: 1, numRuns: 400 },
  );
});
