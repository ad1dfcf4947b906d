import { dressOf, wornIn } from '../../controller/dressing';
import { loadRules, type Cabinet } from '../../core/cabinet';
import type { Status } from '../../core/game';
import { points } from '../../core/message';
import type { Outfit } from '../../core/outfit';
import type { Layer } from '../../core/view';
import { hostPicture } from '../../games/hosts';
import { drawLayers } from '../../graphics/layers';
import { loadDisplayFont, loadPictures, pictureAt } from '../../graphics/pictures';
import { still } from '../../graphics/sprites';
import type { SavedRun } from '../../scores/savedRun';
import { rowsOf, type Cell } from '../../sharing/marks';
import { t, wordsOf } from '../../text/translate';
import lost from '../art/round-lost.svg';
import won from '../art/round-won.svg';
import blank from '../art/star-blank.svg';
import star from '../art/star-won.svg';
import { MEDAL_PICTURES } from '../parts/medalPictures';
import { captionOf } from './caption';
import { publicAddress } from './publicAddress';

export const PICTURE_SIZE = 1080;
const CENTRE = PICTURE_SIZE / 2;
const MARGIN = 84;
const TEXT_WIDTH = 820;
/** How much of the scenery shows, in widths of the field. */
const SCENERY_SPAN = 1.7;
const MARK_PICTURES = { won, lost, star, blank };
const COLOURS = {
  ink: '#2a0f3d',
  magenta: '#c21d69',
  gold: '#ffc933',
  cream: '#fff4d6',
  teal: '#5ff0e0',
};

type Context = CanvasRenderingContext2D;

/** Outlined, and made smaller if it would not fit. */
function write(
  context: Context,
  text: string,
  size: number,
  colour: string,
  y: number,
  x = CENTRE,
): void {
  const fontOf = (pixels: number): string => `${pixels}px 'Lilita One', system-ui, sans-serif`;
  context.font = fontOf(size);
  const fitted = Math.min(size, (size * TEXT_WIDTH) / context.measureText(text).width);
  context.font = fontOf(fitted);
  context.lineWidth = fitted * 0.16;
  if (colour === COLOURS.gold) {
    context.strokeStyle = COLOURS.magenta;
    context.strokeText(text, x, y + fitted * 0.08);
  }
  context.strokeStyle = COLOURS.ink;
  context.strokeText(text, x, y);
  context.fillStyle = colour;
  context.fillText(text, x, y);
}

function drawPanel(context: Context): void {
  const side = PICTURE_SIZE - 2 * MARGIN;
  const glow = context.createRadialGradient(CENTRE, 430, 40, CENTRE, 430, 600);
  glow.addColorStop(0, '#8a2bb8');
  glow.addColorStop(1, '#24104af2');
  const rays = context.createConicGradient(0, CENTRE, 430);
  for (let stop = 0; stop < 64; stop++)
    rays.addColorStop(Math.ceil(stop / 2) / 32, stop % 4 < 2 ? '#ffffff0e' : '#fff0');

  context.beginPath();
  context.roundRect(MARGIN, MARGIN, side, side, 56);
  for (const fill of [glow, rays]) {
    context.fillStyle = fill;
    context.fill();
  }
  for (const [colour, width] of [
    [COLOURS.ink, 26],
    [COLOURS.gold, 12],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
}

/** It stands lower and smaller than a bare one, to leave room for a hat. */
function drawHost(context: Context, layers: readonly Layer[]): void {
  context.translate(CENTRE, 456);
  drawLayers(context, layers, 205);
  context.resetTransform();
}

type Place = (url: string, x: number, y: number, height: number) => void;

function drawMarks(context: Context, rows: readonly Cell[][], place: Place): void {
  const widthOf = ({ count }: Cell): number => (count > 1 ? 3 : 1);
  const longest = Math.max(...rows.map((row) => row.reduce((sum, cell) => sum + widthOf(cell), 0)));
  const size = Math.min(100, TEXT_WIDTH / longest, 140 / rows.length);
  for (const [index, row] of rows.entries()) {
    const y = 838 + (index - (rows.length - 1) / 2) * size;
    let x = CENTRE - ((longest - 1) * size) / 2;
    for (const cell of row) {
      place(MARK_PICTURES[cell.mark], x, y, size * 0.92);
      if (cell.count > 1)
        write(
          context,
          t('share.times', { count: cell.count }),
          72,
          COLOURS.cream,
          y,
          x + size * 1.4,
        );
      x += widthOf(cell) * size;
    }
  }
}

/** Draws a result with its game's art, and returns it as a file. Nothing of the layout shows. */
export async function drawResult(
  canvas: HTMLCanvasElement,
  run: SavedRun,
  cabinet: Cabinet,
  status: Status,
  friendsScore: number | undefined,
  outfit: Outfit,
): Promise<File> {
  const { game, occasion, score, marks, medal } = captionOf(run, cabinet, status);
  const ending = status.ending?.pictures?.[0];
  const mascot = cabinet.pictures.won ?? ending ?? cabinet.pictures.start ?? cabinet.pictures.lost;
  const prize = medal ? MEDAL_PICTURES[medal] : undefined;
  const rules = await loadRules(cabinet, run.setup);
  const [usual] = rules.createView(wordsOf(cabinet, run.setup.mode)).sceneries;
  // The host wears its hat even in a game that has no host in play.
  const { hat, costume } = outfit;
  const dress = await dressOf({
    ...wornIn(cabinet, outfit),
    ...(hat && { hat }),
    ...(costume && { costume }),
  });
  const scenery = dress?.scenery?.(usual) ?? usual;
  const host = dress?.sprite(still(hostPicture(cabinet, 'happy'), 0)).layers;
  await loadDisplayFont();
  await loadPictures(
    [
      scenery.url,
      mascot,
      host?.map(({ url }) => url) ?? [],
      cabinet.pictures.cabinet,
      prize ?? [],
      ...marks.map((mark) => MARK_PICTURES[mark]),
    ].flat(),
  );
  const context = canvas.getContext('2d');
  const backdrop = pictureAt(scenery.url);
  if (!context) throw new Error('The picture could not be drawn.');

  const place: Place = (url, x, y, height) => {
    const picture = pictureAt(url);
    // A wide picture gives up some height, so as to keep to its place.
    const scale = Math.min(height / picture.height, (1.3 * height) / picture.width);
    const [across, down] = [picture.width * scale, picture.height * scale];
    context.drawImage(picture, x - across / 2, y - down / 2, across, down);
  };
  const { box } = scenery;
  const { field } = cabinet;
  const zoom = PICTURE_SIZE / (field.width * SCENERY_SPAN);
  context.drawImage(
    backdrop,
    CENTRE + (box.x - field.width / 2) * zoom,
    CENTRE + (box.y - field.height / 2) * zoom,
    box.width * zoom,
    box.height * zoom,
  );
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
  context.fillStyle = '#1b0b33d9';
  context.fillRect(0, PICTURE_SIZE - MARGIN, PICTURE_SIZE, MARGIN);
  drawPanel(context);
  write(context, game, 104, COLOURS.gold, occasion ? 170 : 190);
  write(context, occasion, 44, COLOURS.teal, 256);
  place(cabinet.pictures.cabinet, 240, 430, 230);
  if (host) drawHost(context, host);
  else place(mascot, CENTRE, 420, 260);
  place(prize ?? cabinet.pictures.cabinet, PICTURE_SIZE - 240, 430, prize ? 200 : 230);
  write(context, run.name, 44, COLOURS.cream, 580);
  write(context, score, 170, COLOURS.gold, run.name ? 692 : 662);
  drawMarks(context, rowsOf(marks), place);
  const lastLine =
    friendsScore === undefined
      ? t('challenge.dare', { score })
      : wordsOf(cabinet, run.setup.mode)('challenge.yourTurn', { score: points(friendsScore) });
  write(context, lastLine, 48, COLOURS.cream, 944);
  write(context, publicAddress().replaceAll(/^\w+:\/\/|\/$/g, ''), 36, COLOURS.cream, 1044);

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!blob) throw new Error('The picture could not be saved.');
  return new File([blob], `${cabinet.id}-${run.result.score}.png`, { type: blob.type });
}
