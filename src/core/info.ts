import type { Size } from './geometry';
import type { Thing } from './scene';
import type { Timbre } from './sound';

/** How devices become `Input`. The runtime has one controller for each scheme. */
export type Controls =
  | { scheme: 'lanes' }
  | { scheme: 'crosshair' }
  /** `stride` is the spacing of a grid whose free cells can be walked between safely. */
  | { scheme: 'steering'; stride: number };

export interface KindInfo {
  kind: string;
  role: Thing['role'];
  name: string;
  /** A word or two for the legend. */
  worth: string;
  picture: string;
  timbre: Timbre;
}

export interface TableInfo {
  title: string;
  /** The level it ranks, from 1. Without one it ranks whole runs. */
  level?: number;
  medals: readonly [bronze: number, silver: number, gold: number];
}

export interface ModeInfo {
  id: string;
  title: string;
  tagline?: string;
  /** The first ranks whole runs. */
  tables: readonly [TableInfo, ...TableInfo[]];
}

export interface TieBreakInfo {
  label: string;
  /** A table asks for more decimals where its order would otherwise look wrong. */
  show: (value: number, extraDecimals: number) => string;
}

export interface GameInfo {
  id: string;
  title: string;
  tagline: string;
  /** The game in one line, shown as a run opens. */
  lesson: string;
  help: readonly string[];
  rulesVersion: number;
  field: Size;
  controls: Controls;
  /** Beside the field (above it in a tall window) with a mascot, or in a bar along its bottom. */
  readouts: 'beside' | 'below';
  /** Whether a run waits on its start picture for a press. */
  waitsForPress: boolean;
  kinds: readonly KindInfo[];
  modes: readonly [ModeInfo, ...ModeInfo[]];
  /** Difficulties are chosen and remembered; other modes are extras beside the first. */
  modesAreDifficulties: boolean;
  dailyMode: string;
  tieBreaks: readonly TieBreakInfo[];
  showScore: (score: number) => string;
  /** A game whose layout is worth learning has a label for `sameAgain`. */
  labels: { start: string; again: string; sameAgain?: string };
  pictures: { cabinet: string; start?: string; won?: string; lost: string };
}

export function modeOf(info: GameInfo, id: string | undefined): ModeInfo | undefined {
  return info.modes.find((mode) => mode.id === id);
}
