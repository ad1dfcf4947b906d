import { packAtlas, sourceFor } from './atlas.js';

function startScene(canvas, { width, height }, kind) {
  const { Game, CANVAS, WEBGL } = window.Phaser;
  return new Promise((resolve) => {
    const game = new Game({
      canvas,
      width,
      height,
      type: kind === 'canvas' ? CANVAS : WEBGL,
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      render: { clearBeforeRender: false, antialias: false, antialiasGL: false },
      scene: { create: () => setTimeout(() => resolve(game.scene.scenes[0])) },
    });
  });
}

/** Phaser's quickest path: one `Blitter`, with no clearing, sound or input. */
export async function createPhaser(canvas, { backdrop, frames }, { renderer: kind, usesAtlas }) {
  const { game, textures, add } = await startScene(canvas, backdrop, kind);
  game.loop.stop();

  const { sheet, boxes } = packAtlas(frames);
  const atlas = textures.addImage('atlas', sourceFor(kind, sheet));
  const frameOf = (bitmap, name) =>
    usesAtlas ? atlas.add(name, 0, ...boxes.get(bitmap)) : textures.addImage(name, bitmap).get();
  const cells = new Map(frames.map((bitmap, index) => [bitmap, frameOf(bitmap, `cell ${index}`)]));

  textures.addImage('backdrop', sourceFor(kind, backdrop));
  add.blitter(0, 0, 'backdrop').create(0, 0);
  const things = add.blitter(0, 0, 'atlas');
  const pool = [];
  let placed = 0;

  return {
    place(bitmap, x, y) {
      const bob = (pool[placed++] ??= things.create(0, 0));
      bob.frame = cells.get(bitmap);
      bob.x = x;
      bob.y = y;
      bob.visible = true;
    },
    render() {
      while (placed < pool.length) pool[placed++].visible = false;
      game.step(performance.now(), 1000 / 60);
      placed = 0;
    },
  };
}
