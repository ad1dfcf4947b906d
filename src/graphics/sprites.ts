import type { Sprite } from '../core/view';

type Context = OffscreenCanvasRenderingContext2D;

export const SPIN_FRAMES = 24;
const SWEEP_FRAMES = 12;
const FADE_FRAMES = 10;
const BOUNCE_FRAMES = 10;

function drawCentred(context: Context, picture: OffscreenCanvas): void {
  context.drawImage(picture, -picture.width / 2, -picture.height / 2);
}

/** `pose` sets up the context for a frame, given how far through the frames it is. */
export function posed(
  url: string,
  width: Sprite['width'],
  frames: number,
  room: number,
  pose: (context: Context, share: number, picture: OffscreenCanvas) => void,
): Sprite {
  return {
    url,
    width,
    frames,
    room,
    paint(context, picture, frame) {
      pose(context, frame / frames, picture);
      drawCentred(context, picture);
    },
  };
}

export function still(url: string, width: Sprite['width']): Sprite {
  return { url, width, frames: 1, room: 1, paint: drawCentred };
}

export function glow(url: string, width: number): Sprite {
  return { ...still(url, width), isGlow: true };
}

/** Frame 0 faces right as drawn; frame 1 is its mirror image. */
export function facing(url: string, width: number): Sprite {
  return posed(url, width, 2, 1, (context, share) => context.scale(share === 0 ? 1 : -1, 1));
}

export function turning(url: string, width: number, frames: number): Sprite {
  return posed(url, width, frames, 1.2, (context, share) => context.rotate(share * 2 * Math.PI));
}

/** Faint at first, it fills in clockwise from the top. */
export function sweeping(url: string, width: number): Sprite {
  return posed(url, width, SWEEP_FRAMES, 1, (context, share, picture) => {
    context.globalAlpha = 0.4;
    drawCentred(context, picture);
    context.globalAlpha = 1;
    const turns = share + 1 / SWEEP_FRAMES;
    context.beginPath();
    context.moveTo(0, 0);
    context.arc(0, 0, picture.width, -Math.PI / 2, (2 * turns - 0.5) * Math.PI);
    context.clip();
  });
}

/** A particle: it tumbles by `turn` radians and scales to `endScale` as it fades. */
export function fading(url: string, width: number, turn = 1, endScale = 0.6): Sprite {
  return posed(url, width, FADE_FRAMES, Math.max(1.1, endScale), (context, share) => {
    const scale = 1 + (endScale - 1) * share;
    context.globalAlpha = Math.min(1, 2.2 * (1 - share));
    context.rotate(turn * (share - 0.3));
    context.scale(scale, scale);
  });
}

/** Squashes and springs back on its feet. Frame 0 is at rest. */
export function bouncing(url: string, width: Sprite['width']): Sprite {
  return posed(url, width, BOUNCE_FRAMES, 1.25, (context, share, picture) => {
    const squash = 0.16 * Math.sin(share * 2 * Math.PI) * (1 - share);
    context.translate(0, (picture.height * squash) / 2);
    context.scale(1 + squash, 1 - squash);
  });
}

/** Half a turn of a coin, which shows its edge in `edgeColour`. Frame 0 is edge-on. */
export function spinning(url: string, width: number, edgeColour: string): Sprite {
  return {
    url,
    width,
    frames: SPIN_FRAMES,
    room: 1.06,
    paint(context, picture, frame) {
      // The turn hurries through edge-on, so that a coin's face can be read most of the time.
      const phase = (frame / SPIN_FRAMES) * Math.PI;
      const angle = phase + 0.42 * Math.sin(2 * phase);
      const face = Math.max(0.25, Math.sin(angle));
      const depth = Math.cos(angle) * picture.width * 0.11;
      const slice = (offset: number): void => {
        context.save();
        context.translate(offset, 0);
        context.scale(face, 1);
        drawCentred(context, picture);
        context.restore();
      };

      slice(-depth / 2);
      for (let step = 1; step < 5; step++) slice(depth * (step / 5 - 0.5));
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = edgeColour;
      context.fillRect(-picture.width, -picture.height, 2 * picture.width, 2 * picture.height);
      context.fillStyle = 'rgb(42 15 61 / 35%)';
      const reed = Math.max(1, picture.height / 36);
      for (let y = -picture.height / 2; y < picture.height / 2; y += 2 * reed) {
        context.fillRect(-picture.width, y, 2 * picture.width, reed);
      }
      context.globalCompositeOperation = 'source-over';
      slice(depth / 2);
    },
  };
}

/** The particle of a win, whose place the player's shower takes. Never that of a loss. */
export function asShower(sprite: Sprite): Sprite {
  return { ...sprite, slot: 'shower' };
}

/** One of the cast who has a hat of its own for the part, and so goes without the player's prizes. */
export function inCharacter(sprite: Sprite): Sprite {
  return { ...sprite, wearer: 'nobody' };
}

/** The frame to show `share` of the way through an animation that plays once. */
export function frameAt(sprite: Sprite, share: number): number {
  return Math.min(sprite.frames - 1, Math.floor(share * sprite.frames));
}
