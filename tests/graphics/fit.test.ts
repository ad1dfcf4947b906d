import { expect, test } from 'vitest';
import { fitField, pixelDensity } from '../../src/graphics/fit';

test('the field is centred and never stretched', () => {
  const field = { width: 1000, height: 1250 };
  expect(fitField(field, { x: 10, y: 0, width: 1000, height: 500 })).toEqual({
    x: 310,
    y: 0,
    width: 400,
    height: 500,
  });
  expect(fitField(field, { x: 0, y: 20, width: 400, height: 900 })).toEqual({
    x: 0,
    y: 220,
    width: 400,
    height: 500,
  });
});

test('the canvas matches the screen’s pixels, up to about 1080p', () => {
  expect(pixelDensity({ width: 360, height: 640 }, 3)).toBe(3);
  expect(pixelDensity({ width: 1920, height: 1080 }, 2)).toBe(1);
});
