import { packAtlas, sourceFor } from './atlas.js';

/** PixiJS's quickest path: one `ParticleContainer`, with no clearing, ticker or input. */
export async function createPixi(canvas, { backdrop, frames }, { renderer: kind, usesAtlas }) {
  const { autoDetectRenderer, Container, Particle, ParticleContainer } = window.PIXI;
  const { Rectangle, Sprite, Texture, Ticker } = window.PIXI;
  const renderer = await autoDetectRenderer({
    canvas,
    width: backdrop.width,
    height: backdrop.height,
    preference: kind,
    antialias: false,
    clearBeforeRender: false,
  });
  if (renderer.name !== kind) throw new Error(`PixiJS chose ${renderer.name} over ${kind}.`);
  Ticker.system.stop();

  const { sheet, boxes } = packAtlas(frames);
  const { source } = Texture.from(sourceFor(kind, sheet));
  const textureOf = (bitmap) =>
    usesAtlas
      ? new Texture({ source, frame: new Rectangle(...boxes.get(bitmap)) })
      : Texture.from(bitmap);
  const textures = new Map(frames.map((bitmap) => [bitmap, textureOf(bitmap)]));

  const texture = textures.get(frames[0]);
  const dynamicProperties = { position: true, vertex: true, uvs: true };
  const things = new ParticleContainer({ texture, dynamicProperties });
  const scenery = new Sprite(Texture.from(sourceFor(kind, backdrop)));
  if (kind === 'webgl') scenery.blendMode = 'none';
  const stage = new Container({ children: [scenery, things] });
  const pool = [];
  let placed = 0;

  return {
    place(bitmap, x, y) {
      const particle = (pool[placed] ??= new Particle(texture));
      particle.texture = textures.get(bitmap);
      particle.x = x;
      particle.y = y;
      things.particleChildren[placed++] = particle;
    },
    render() {
      things.particleChildren.length = placed;
      things.update();
      renderer.render(stage);
      placed = 0;
    },
  };
}
