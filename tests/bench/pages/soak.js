/** Runs in the page before its scripts. It counts open bitmaps, and sounds played. */
export function installCensus() {
  const open = new Set();
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  const { close } = ImageBitmap.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  window.census = { bitmaps: open, sounds: 0 };

  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    const bitmap = transferToImageBitmap.call(this);
    open.add(bitmap);
    return bitmap;
  };
  ImageBitmap.prototype.close = function () {
    open.delete(this);
    close.call(this);
  };
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.census.sounds++;
    start.apply(this, times);
  };
}

/** Runs in the page. Presses on things, or drags towards them, for some frames or to the end. */
export async function playRoughly(frames) {
  const field = document.querySelector('[role=application]');
  const point = (type, { x, y }) =>
    field.dispatchEvent(new PointerEvent(type, { clientX: x, clientY: y, bubbles: true }));
  for (let frame = 0; frame < frames; frame++) {
    const { phase, things, player, field: box } = await window.clock.whenLoaded();
    if (phase === 'over') return;
    if (frame % 20 === 0) {
      // The buttons for a question may still be on their way. Each is tried in turn.
      if (phase === 'between') await new Promise((resolve) => setTimeout(resolve));
      const buttons = document.querySelectorAll(':is(.choices, .shop) button');
      buttons[(frame / 20) % buttons.length]?.click();
      const target = things[0] ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      point('pointerup', target);
      point('pointerdown', player ?? target);
      point('pointermove', target);
    }
    window.clock.frame(100);
    await Promise.resolve();
  }
}
