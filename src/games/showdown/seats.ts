import circle from './art/circle.svg';
import diamond from './art/diamond.svg';
import square from './art/square.svg';
import triangle from './art/triangle.svg';

export interface SeatLook {
  /** Bright, to carry dark words. */
  colour: string;
  /** Its name is the message `showdown.shape.<shape>`. */
  shape: string;
  badge: string;
  corner: { isLeft: boolean; isTop: boolean };
}

export const SEAT_LOOKS: readonly SeatLook[] = [
  { colour: '#3db4ff', shape: 'circle', badge: circle, corner: { isLeft: true, isTop: false } },
  {
    colour: '#ff5d8f',
    shape: 'triangle',
    badge: triangle,
    corner: { isLeft: false, isTop: false },
  },
  { colour: '#5fe36a', shape: 'square', badge: square, corner: { isLeft: false, isTop: true } },
  { colour: '#ffa629', shape: 'diamond', badge: diamond, corner: { isLeft: true, isTop: true } },
];
