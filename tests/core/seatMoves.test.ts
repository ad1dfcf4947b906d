import { expect, test } from 'vitest';
import { FRACTIONS, IDLE, SEATS } from '../../src/core/input';
import { packMoves, unpackMoves } from '../../src/core/moves';
import { Recorder, Tape } from '../../src/core/recording';
import { packReplay, recordingOf } from '../../src/storage/replays';

const inputs = Array.from({ length: FRACTIONS }, (_, fraction) => ({
  ...IDLE,
  buttons: Array.from({ length: SEATS }, (_seat, seat) => ({
    seat,
    isDown: (fraction + seat) % 2 === 0,
    fraction,
  })),
}));
const recorder = new Recorder();
for (const input of inputs) recorder.add(input);
const { ticks, moves } = recorder.recording;

test('each seat’s button comes back from its bytes, with its own time', () => {
  const tape = new Tape({ ticks, moves: unpackMoves(packMoves(moves), ticks, true) });
  expect(inputs.map((_, tick) => tape.inputAt(tick))).toEqual(inputs);
});

test('a link or a saved run, which has no seats, takes no move that names one', () => {
  expect(unpackMoves(packMoves(moves), ticks)).toBeNull();
  expect(recordingOf({ replay: packReplay({ ticks, moves }) })).toBeNull();
});

test('a byte that is neither a heading nor a button is refused', () => {
  expect(unpackMoves(Uint8Array.of(2, 0x40), 1, true)).toBeNull();
});
