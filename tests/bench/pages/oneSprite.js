/**
 * Runs in a blank page that has the puppet. The least that a game can do: a full-window canvas,
 * and one moving sprite that hears the same pointer and keys.
 */
export function installOneSprite() {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  Object.assign(canvas, { width: innerWidth, height: innerHeight, role: 'application' });
  canvas.style.cssText = 'position: fixed; inset: 0';
  const context = canvas.getContext('2d', { alpha: false });
  const filled = (colour, width, height) => {
    const picture = new OffscreenCanvas(width, height);
    Object.assign(picture.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, width, height);
    return picture.transferToImageBitmap();
  };
  const [backdrop, sprite] = [filled('indigo', innerWidth, innerHeight), filled('gold', 96, 96)];

  let y = 0;
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'keydown', 'keyup'])
    window.addEventListener(type, ({ clientY }) => (y = Math.round(clientY ?? y)));
  requestAnimationFrame(function draw(timestamp) {
    requestAnimationFrame(draw);
    context.drawImage(backdrop, 0, 0);
    context.drawImage(sprite, Math.round(timestamp / 10) % 1000, y);
  });
}
