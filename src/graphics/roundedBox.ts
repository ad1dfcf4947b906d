import type { Box } from '../core/geometry';
import type { Painter, Pen } from '../core/view';

export interface BoxLook {
  colour: string;
  edge: string;
  edgeWidth: number;
  radius: number;
}

/** A rounded box, with an outline. */
export function drawRoundedBox(box: Box, look: BoxLook, painter: Painter): void {
  const { x, y, width, height } = box;
  const { colour, edge, edgeWidth, radius } = look;
  const shape = {
    width: Math.abs(width) + edgeWidth,
    height: Math.abs(height) + edgeWidth,
    look: `box ${colour} ${edge} ${edgeWidth} ${radius}`,
    paint(pen: Pen): void {
      pen.roundRect(-width / 2, -height / 2, width, height, radius);
      Object.assign(pen, { fillStyle: colour, strokeStyle: edge, lineJoin: 'round' }).fill();
      Object.assign(pen, { lineWidth: edgeWidth }).stroke();
    },
  };
  painter.drawShape(shape, x + width / 2, y + height / 2);
}
