import type { Box, Point, Size } from '../core/geometry';
import { placeAfter, type Thing } from '../core/scene';
import type { Display } from './display';
import type { Phase, Playback } from './playback';

/** The run as last drawn, in viewport CSS pixels. This shape is public. */
export interface Inspection {
  phase: Phase;
  level: number;
  score: number;
  secondsLeft?: number;
  misses?: number;
  multiplier?: number;
  lives?: number;
  round?: string;
  shots?: number;
  perks?: string[];
  seats?: { seat: number; score: number }[];
  /** The run is held until its pictures have come. */
  isLoading?: true;
  /** The device cannot keep up, so decoration is left out. */
  isShedding?: true;
  field: Box;
  player?: Point;
  things: (Point & { id: number; kind: string; role: Thing['role']; radius: number })[];
}

export function inspect(
  run: Playback,
  size: Size,
  display: Display,
  crosshair?: Point,
): Inspection {
  const { field } = display;
  const { scene, status } = run.simulation;
  const { level, score, figures, rounds, build, seats } = status;
  const whereTheyApply = Object.entries({
    ...figures,
    round: rounds?.current,
    shots: scene.shots,
    perks: build?.perks.map(({ id }) => id),
    seats: seats?.map((one) => ({ seat: one.seat, score: one.score })),
  });
  const scale = field.width / size.width;
  const onScreen = ({ x, y }: Point): Point => ({ x: field.x + x * scale, y: field.y + y * scale });
  const player = scene.player ? placeAfter(scene.player, run.fraction) : crosshair;
  return {
    phase: run.phase,
    level,
    score,
    ...Object.fromEntries(whereTheyApply.filter(([, value]) => value !== undefined)),
    ...(!display.hasArtFor(run) && { isLoading: true }),
    ...(display.isShedding && { isShedding: true }),
    field: { ...field },
    ...(player && { player: onScreen(player) }),
    things: (run.showsThings ? scene.things : []).map((thing) => {
      const { x, y } = onScreen(placeAfter(thing, run.fraction));
      return {
        id: thing.id,
        kind: thing.kind,
        role: thing.role,
        x,
        y,
        radius: thing.radius * scale,
      };
    }),
  };
}
