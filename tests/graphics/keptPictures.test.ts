import { expect, test } from 'vitest';
import { KeptPictures } from '../../src/graphics/keptPictures';

/** `play` asks for these keys in each frame, and returns which were kept in the last. */
function gallery(side = 100) {
  const [kept, open] = [new KeptPictures(), new Set()];
  function bake() {
    const bitmap = { close: () => open.delete(bitmap) };
    open.add(bitmap);
    return { bitmaps: [bitmap], halfWidth: side / 2, halfHeight: side / 2 };
  }
  function play(frames, keysAt) {
    let found = [];
    for (let frame = 0; frame < frames; frame++) {
      kept.beginFrame();
      found = keysAt(frame).filter((key) => kept.find('pig', key, bake));
    }
    return found;
  }
  return { kept, open, play };
}

test('a pose that is held is baked once, and one that moves never, however many share it', () => {
  const { open, play } = gallery();
  const keysAt = (frame) => ['held', ...Array.from({ length: 20 }, () => `moving ${frame}`)];
  expect(play(500, keysAt)).toEqual(['held']);
  expect(open.size).toBe(1);
});

test('no frame bakes two', () => {
  const { play } = gallery();
  expect(play(7, () => ['a', 'b', 'c'])).toEqual(['a', 'b']);
});

test('memory is bounded, and is given back when a pose is left or the painter goes', () => {
  const { kept, open, play } = gallery(1000);
  expect(play(100, () => 'a b c d e f g h'.split(' '))).toHaveLength(4);
  expect(play(200, () => ['h'])).toEqual(['h']);
  expect(open.size).toBe(1);
  kept.dispose();
  expect(open.size).toBe(0);
});
