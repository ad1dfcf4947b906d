import type { Point } from '../../../core/geometry';
import type { Painter, Shape } from '../../../core/view';

// Marks on the ground. One that keeps its size is drawn as a shape, which the painter copies.

/** The strip of ground that something of this `radius` walks up and down. */
export function drawBeatShade(
  from: Point,
  to: Point,
  radius: number,
  shade: string,
  painter: Painter,
): void {
  const [across, down] = [(to.x - from.x) / 2, (to.y - from.y) / 2];
  const colour = painter.isCalm ? '#46305e' : shade;
  const shape: Shape = {
    width: 2 * (Math.abs(across) + radius + 1),
    height: 2 * (Math.abs(down) + radius + 1),
    look: `beat ${across} ${down} ${colour}`,
    paint(pen) {
      Object.assign(pen, { lineCap: 'round', lineWidth: 2 * radius, strokeStyle: colour });
      pen.moveTo(-across, -down);
      pen.lineTo(across, down);
      pen.stroke();
    },
  };
  painter.drawShape(shape, from.x + across, from.y + down);
}

export function drawDisc({ x, y }: Point, radius: number, colour: string, painter: Painter): void {
  const shape: Shape = {
    width: 2 * radius,
    height: 2 * radius,
    look: `disc ${colour}`,
    paint(pen) {
      pen.fillStyle = colour;
      pen.arc(0, 0, radius, 0, 2 * Math.PI);
      pen.fill();
    },
  };
  painter.drawShape(shape, x, y);
}

export function strokeLine(
  points: readonly Point[],
  width: number,
  colour: string,
  painter: Painter,
): void {
  const { context, scale, left, top } = painter;
  context.beginPath();
  for (const { x, y } of points)
    context.lineTo(Math.round(left + x * scale), Math.round(top + y * scale));
  stroke(width, colour, painter);
}

/** `share` of a circle, clockwise from noon. */
export function strokeArc(
  centre: Point,
  radius: number,
  share: number,
  width: number,
  colour: string,
  painter: Painter,
): void {
  traceArc(centre, radius, share, painter);
  stroke(width, colour, painter);
}

export function fillCircle(centre: Point, radius: number, colour: string, painter: Painter): void {
  traceArc(centre, radius, 1, painter);
  painter.context.fillStyle = colour;
  painter.context.fill();
}

function traceArc(
  centre: Point,
  radius: number,
  share: number,
  { context, scale, left, top }: Painter,
): void {
  const noon = -Math.PI / 2;
  context.beginPath();
  context.arc(
    Math.round(left + centre.x * scale),
    Math.round(top + centre.y * scale),
    Math.round(radius * scale),
    noon,
    noon + share * 2 * Math.PI,
  );
}

function stroke(width: number, colour: string, { context, scale }: Painter): void {
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.lineWidth = Math.ceil(width * scale);
  context.strokeStyle = colour;
  context.stroke();
}
