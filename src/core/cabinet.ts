import { is, type GenericSchema } from 'valibot';
import type { Policy, Skill } from './bots/bot';
import type { Game, SchemeId, Setup, SetupParameters } from './game';
import type { Size } from './geometry';
import { itemAt } from './lists';
import type { Message } from './message';
import type { Slot } from './outfit';
import type { Thing } from './scene';
import type { Timbre } from './sound';

export interface KindInfo {
  kind: string;
  role: Thing['role'];
  /** Without one, it is left out of the legend. */
  picture?: string;
  timbre: Timbre;
  /** Only earlier versions of the rules have it. */
  isRetired?: boolean;
}

export interface TableInfo {
  /** The level it ranks, from 1. Without one it ranks whole runs. */
  level?: number;
  medals: readonly [bronze: number, silver: number, gold: number];
}

export interface TieBreakInfo {
  id: string;
  /** A table asks for more decimals where its order would otherwise look wrong. */
  show: (value: number, extraDecimals: number) => Message;
}

/** A member of the cast, whose bot plays the player's own layout. */
export interface RivalInfo {
  character: string;
  /** It stops as soon as it has this much, which is what keeps its score steady. */
  goal: number;
  skill: Skill;
  policy: Policy;
}

/** What the leading daily takes turns with. Once released, neither the list nor a rule changes. */
export interface DayRules {
  /** The first day that is played under this version, so that the days before stay as they were. */
  firstDay: number;
  /** The goal of the day's rival, by the rule's id. Its words are under `dayRules.<id>`. */
  goals: Readonly<Record<string, number>>;
}

/** Once released, a version never changes, so that its scores and replays stay true. */
export interface RulesVersion {
  /** The first ranks whole runs. */
  tables: readonly [TableInfo, ...TableInfo[]];
  parameters?: {
    schema: GenericSchema<SetupParameters>;
    /** For reading the formats that had no parameters, and kept the choice in the seed's last byte. */
    fromByte?(byte: number): SetupParameters;
  };
  /** The levels, in order, at which a run may start besides the first. See `startOf`. */
  laterStarts?: readonly number[];
  /** In the daily mode: the days before this one are played under an earlier version. */
  firstDay?: number;
  /** See `dayRuleOf`. Only one mode of a game has any. */
  dayRules?: DayRules;
  load(parameters?: SetupParameters): Promise<Game>;
}

export interface Mode {
  id: string;
  /** It goes on until it is lost or left. */
  isEndless?: boolean;
  /** What the player holds must always be seen, so every layout has the painter's `tray`. */
  hasTray?: boolean;
  /**
   * Its place on the game's menu. Several main modes are difficulties, which are chosen between and
   * remembered. One with no place has no tables either: another screen starts it.
   */
  menu: 'main' | 'extra' | 'none';
  /** All that a run may use. It opens with the first scheme. */
  schemes: readonly [SchemeId, ...SchemeId[]];
  kinds: readonly KindInfo[];
  tieBreaks: readonly [TieBreakInfo, ...TieBreakInfo[]];
  /** Its ladder, easiest first. Their words are under `rivals.<rung>`. */
  rivals?: readonly RivalInfo[];
  /** From version 1. New runs use the last. */
  versions: readonly [RulesVersion, ...RulesVersion[]];
}

/** What a game of separate rounds offers besides its show. */
export interface RoundModes {
  /** It plays the one round named by its parameter `round`, over and over. */
  practiceMode: string;
  /** It plays one round of a show that is passed around, after `turnsBefore`, and scores 1 or 0. */
  turnMode: string;
}

/** Something to do in one run: bring one of its `Status.counts` up to a goal. */
export interface MissionInfo {
  /** Progress keeps it. Its line is the message `missions.<id>`, which is given the `goal`. */
  id: string;
  /** It counts in these, under any rules and parameters, and starts the first. */
  modes: readonly [string, ...string[]];
  /** In the mode for practice: the round that it starts. */
  round?: string;
  count: string;
  goal: number;
  picture: string;
  /** A sign on the picture's corner, such as a bar across for what must be left alone. */
  badge?: string;
}

/** What the shell knows of a game before its code is fetched. Its words are in its catalogue. */
export interface Cabinet {
  id: string;
  /** Its place in the row, from 1. */
  place: number;
  field: Size;
  /** Beside the field (above it in a tall window) with a mascot, or in a bar along its bottom. */
  readouts: 'beside' | 'below';
  modes: readonly [Mode, ...Mode[]];
  dailyMode: string;
  /** On some keyboards Q sits among WASD, so a game's letters either move or quit. */
  letterKeys: 'move' | 'quit';
  /** A map is worth learning, so a result offers it again. */
  layout: 'map' | 'stream';
  rounds?: RoundModes;
  /** In the order in which they are offered, so the easiest come first. */
  missions: readonly MissionInfo[];
  /** The kinds of prize that show in it. One with a `character` is hosted by the mouse. */
  prizeSlots?: readonly Slot[];
  /** With a `start` picture, a run waits on it for a press. */
  pictures: { cabinet: string; start?: string; won?: string; lost: string };
}

export function findMode(cabinet: Cabinet, id: string | undefined): Mode | undefined {
  return cabinet.modes.find((mode) => mode.id === id);
}

export function modeOf(cabinet: Cabinet, id: string): Mode {
  const mode = findMode(cabinet, id);
  if (!mode) throw new RangeError(`${cabinet.id} has no mode "${id}"`);
  return mode;
}

export function versionOf(cabinet: Cabinet, { mode, rules }: Omit<Setup, 'seed'>): RulesVersion {
  return itemAt(modeOf(cabinet, mode).versions, rules - 1);
}

export function loadRules(cabinet: Cabinet, setup: Omit<Setup, 'seed'>): Promise<Game> {
  return versionOf(cabinet, setup).load(setup.parameters);
}

/** A run under the mode's latest rules. */
export function newSetup(
  cabinet: Cabinet,
  mode: string,
  seed: number,
  parameters?: SetupParameters,
): Setup {
  const rules = modeOf(cabinet, mode).versions.length;
  return { seed, mode, rules, ...(parameters && { parameters }) };
}

/** Under the latest rules that have this round, if any do. */
export function practiceSetup(
  cabinet: Cabinet,
  mode: string,
  seed: number,
  round: string,
): Setup | undefined {
  const parameters = { round };
  const index = modeOf(cabinet, mode).versions.findLastIndex(
    (version) => version.parameters && is(version.parameters.schema, parameters),
  );
  return index < 0 ? undefined : { seed, mode, rules: index + 1, parameters };
}

/** A run that starts further in has the one parameter `start`. */
export function startOf(parameters?: SetupParameters): number {
  return Number(parameters?.['start'] ?? 1);
}

/** A run under a rule of the day has the one parameter `rule`. */
export function dayRuleOf(parameters?: SetupParameters): string | undefined {
  return parameters?.['rule']?.toString();
}

/** Under the mode's latest rules. */
export function laterStartsOf({ versions }: Mode): readonly number[] {
  return versions.at(-1)?.laterStarts ?? [];
}

export function listedModes({ modes }: Cabinet): Mode[] {
  return modes.filter(({ menu }) => menu !== 'none');
}

export function extraModes({ modes }: Cabinet): Mode[] {
  return modes.filter(({ menu }) => menu === 'extra');
}

/** None, for a game with one main mode. */
export function difficultiesOf({ modes }: Cabinet): string[] {
  const main = modes.filter(({ menu }) => menu === 'main').map(({ id }) => id);
  return main.length > 1 ? main : [];
}

/** The mode that the menu starts, given the difficulties remembered by game. */
export function chosenMode(cabinet: Cabinet, remembered: Readonly<Record<string, string>>): string {
  return difficultiesOf(cabinet).find((id) => id === remembered[cabinet.id]) ?? cabinet.modes[0].id;
}

/** Whether a mode goes without saying: the first of a game that has no difficulties. */
export function isPlainMode(cabinet: Cabinet, mode: string): boolean {
  return difficultiesOf(cabinet).length === 0 && mode === cabinet.modes[0].id;
}
