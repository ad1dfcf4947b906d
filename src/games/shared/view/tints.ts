import type { Sprite } from '../../../core/view';

type Context = OffscreenCanvasRenderingContext2D;

/** What can hurt is edged with this. */
export const DANGER = '#ff2b3d';
const RIM_STAMPS = 12;

function wash(context: Context, colour: string): void {
  const { width, height } = context.canvas;
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = colour;
  context.fillRect(-width, -height, 2 * width, 2 * height);
  context.globalCompositeOperation = 'source-over';
}

/** With a line round its outline, `share` of its width thick. The line is baked in, so it is free. */
export function rimmed(sprite: Sprite, colour: string, share = 0.065): Sprite {
  return {
    ...sprite,
    room: sprite.room + 3 * share,
    paint(context, picture, frame) {
      const reach = share * picture.width;
      for (let stamp = 0; stamp < RIM_STAMPS; stamp++) {
        const angle = (stamp / RIM_STAMPS) * 2 * Math.PI;
        context.save();
        context.translate(reach * Math.cos(angle), reach * Math.sin(angle));
        sprite.paint(context, picture, frame);
        context.restore();
      }
      wash(context, colour);
      sprite.paint(context, picture, frame);
    },
  };
}

/** Under a coat of a colour that is partly clear. */
export function tinted(sprite: Sprite, colour: string): Sprite {
  return {
    ...sprite,
    paint(context, picture, frame) {
      sprite.paint(context, picture, frame);
      wash(context, colour);
    },
  };
}

/** Partly clear, so that it recedes on any background. */
export function faded(sprite: Sprite, opacity: number): Sprite {
  return {
    ...sprite,
    paint(context, picture, frame) {
      context.globalAlpha = opacity;
      sprite.paint(context, picture, frame);
      context.globalAlpha = 1;
    },
  };
}
