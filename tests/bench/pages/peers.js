import { createPhaser } from './phaser.js';
import { createPixi } from './pixi.js';
import { Scene } from './scene.js';

const ENGINES = { pixi: createPixi, phaser: createPhaser };

let scene;
let drawFrame;

export async function prepare({ engine, ...mode }) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  document.body.style.margin = '0';
  canvas.style.display = 'block';
  if (!engine) {
    scene = await Scene.on(canvas.getContext('2d', { alpha: false }));
    drawFrame = () => scene.draw();
    return;
  }

  // This stands in for the canvas, so that the engine is told exactly what the product would draw.
  const context = { canvas: {} };
  scene = await Scene.on(context);
  const peer = await ENGINES[engine](canvas, scene.pictures(), mode);
  context.drawImage = peer.place;
  drawFrame = () => {
    scene.drawThings();
    peer.render();
  };
}

export function fill(particles) {
  scene.fill(particles);
}

/** Mean milliseconds from one frame to the next, once the pipeline is full. */
export function timeFrames(frames) {
  const LEAD_IN = 4;
  let drawn = -LEAD_IN;
  let start = 0;
  return new Promise((resolve) => {
    requestAnimationFrame(function onFrame() {
      if (drawn === 0) start = performance.now();
      if (drawn++ === frames) {
        resolve((performance.now() - start) / frames);
        return;
      }
      drawFrame();
      requestAnimationFrame(onFrame);
    });
  });
}

/** The share of pixels that visibly differ between two screenshots, given in base 64. */
export async function difference(shots) {
  const [one, other] = await Promise.all(
    shots.map(async (shot) => {
      const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(shot)]));
      const sheet = new OffscreenCanvas(image.width, image.height).getContext('2d');
      sheet.drawImage(image, 0, 0);
      return sheet.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  let differing = 0;
  for (let red = 0; red < one.length; red += 4) {
    if ([0, 1, 2].some((part) => Math.abs(one[red + part] - other[red + part]) > 16)) differing++;
  }
  return differing / (one.length / 4);
}
