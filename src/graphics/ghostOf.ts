import type { Sprite } from '../core/view';

/** A sheet with two arms and a ragged hem, round a picture that is 100 wide. */
const SHEET =
  'M-66 0C-70-104 70-104 66 0q26-20 26-2q-4 20-24 30q0 30 14 52q-22 14-40-2q-20 26-42 4q-22 20-38-4q-14 8-36 2q14-22 6-52q-20-10-24-30q0-18 26 2z';
const WIDTH = 70;

/** A character in a ghost's sheet, and washed pale, so that it is taken for nothing in the game. */
export function ghostOf(url: string): Sprite {
  return {
    url,
    width: WIDTH,
    frames: 1,
    room: 2.4,
    wearer: 'nobody',
    paint(context, picture) {
      const unit = picture.width / 100;
      const height = picture.height / unit;
      const sheet = new Path2D(SHEET);
      const wash = (colour: string): void => {
        context.fillStyle = colour;
        context.fillRect(-120, -120, 240, 240);
      };
      context.scale(unit, unit);
      context.save();
      context.clip(sheet);
      wash('#f2fdff');
      context.drawImage(picture, -50, -4 - height / 2, 100, height);
      wash('#9fdcea2e');
      context.restore();
      context.strokeStyle = '#2a0f3d';
      context.lineWidth = 6;
      context.lineJoin = 'round';
      context.stroke(sheet);
    },
  };
}
