const WIDTH = 1024;

/** Packs bitmaps in rows on one sheet, and says where each went. */
export function packAtlas(bitmaps) {
  const boxes = new Map();
  let [x, y, bottom] = [0, 0, 0];
  for (const bitmap of bitmaps) {
    const { width, height } = bitmap;
    if (x + width > WIDTH) [x, y] = [0, bottom];
    boxes.set(bitmap, [x, y, width, height]);
    x += width;
    bottom = Math.max(bottom, y + height);
  }
  const sheet = new OffscreenCanvas(WIDTH, bottom).getContext('2d');
  for (const [bitmap, [left, top]] of boxes) sheet.drawImage(bitmap, left, top);
  return { sheet: sheet.canvas.transferToImageBitmap(), boxes };
}

/** WebGL cannot flip or premultiply a bitmap as it uploads it, so there engines get a canvas. */
export function sourceFor(renderer, bitmap) {
  if (renderer === 'canvas') return bitmap;
  const canvas = document.createElement('canvas');
  canvas.width = bitmap.width;
  canvas.height = bitmap.height;
  canvas.getContext('2d').drawImage(bitmap, 0, 0);
  return canvas;
}
