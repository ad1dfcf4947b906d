import circle from './art/circle.svg';
import diamond from './art/diamond.svg';
import square from './art/square.svg';
import triangle from './art/triangle.svg';

export interface SeatLook {
  /** Bright, to carry dark words. */
  colour: string;
  /** The same, dark enough to carry light words. */
  shade: string;
  shape: 'circle' | 'triangle' | 'square' | 'diamond';
  badge: string;
  corner: { isLeft: boolean; isTop: boolean };
}

export const SEAT_LOOKS: readonly SeatLook[] = [
  {
    colour: '#3db4ff',
    shade: '#175fa8',
    shape: 'circle',
    badge: circle,
    corner: { isLeft: true, isTop: false },
  },
  {
    colour: '#ff5d8f',
    shade: '#b3195f',
    shape: 'triangle',
    badge: triangle,
    corner: { isLeft: false, isTop: false },
  },
  {
    colour: '#5fe36a',
    shade: '#1c7032',
    shape: 'square',
    badge: square,
    corner: { isLeft: false, isTop: true },
  },
  {
    colour: '#ffa629',
    shade: '#a8420a',
    shape: 'diamond',
    badge: diamond,
    corner: { isLeft: true, isTop: true },
  },
];
