/** Runs in a blank page. The least that a game can do: a full-window canvas, and one moving sprite. */
export function installOneSprite() {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  Object.assign(canvas, { width: innerWidth, height: innerHeight });
  canvas.style.cssText = 'position: fixed; inset: 0';
  const context = canvas.getContext('2d', { alpha: false });
  const filled = (colour, width, height) => {
    const picture = new OffscreenCanvas(width, height);
    Object.assign(picture.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, width, height);
    return picture.transferToImageBitmap();
  };
  const [backdrop, sprite] = [filled('indigo', innerWidth, innerHeight), filled('gold', 96, 96)];

  window.timeFrames = async (frames) => {
    const starts = [];
    while (starts.length <= frames) {
      await new Promise(requestAnimationFrame);
      starts.push(performance.now());
      context.drawImage(backdrop, 0, 0);
      context.drawImage(sprite, starts.length, starts.length);
    }
    return starts.slice(1).map((start, index) => start - starts[index]);
  };
  // The first frames pay for the canvas.
  return window.timeFrames(30);
}
