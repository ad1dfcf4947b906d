// The missions on offer follow from progress alone, so every tab and device agrees on them.
// `cabinets` are the games that are shown. Every mission can be finished with any assists.
import { dayRuleOf, type Cabinet, type MissionInfo } from '../core/cabinet';
import type { Counts, Setup } from '../core/game';
import { cabinets as allCabinets } from '../games/catalogue';
import { hasFeat, type Progress } from './progress';

export interface Mission extends MissionInfo {
  /** `<game>/<its id there>`. */
  id: string;
  /** The id of its line, in its game's words. */
  line: string;
  cabinet: Cabinet;
  /** The one that it starts. */
  mode: string;
  tickets: number;
  /** How far down its game's list it is, from 0 to 1. */
  rank: number;
}

const ON_OFFER = 3;
/** For each quarter of a game's list. */
const TICKETS = [15, 20, 25, 30];
/** The rank that a swap adds. */
const SWAP_DELAY = 0.25;
/** The rank that is added for each mission of the same game that comes first. */
const SAME_GAME_DELAY = 1;

export function missionsOf(cabinet: Cabinet): Mission[] {
  return cabinet.missions.map((info, index, { length }) => ({
    ...info,
    id: `${cabinet.id}/${info.id}`,
    line: `missions.${info.id}`,
    cabinet,
    mode: info.modes[0],
    tickets: TICKETS[Math.floor((index * TICKETS.length) / length)] ?? 0,
    rank: index / length,
  }));
}

export function missionById(id: string): Mission | undefined {
  return allCabinets.flatMap(missionsOf).find((mission) => mission.id === id);
}

export function isDone(progress: Progress, { id }: Mission): boolean {
  return hasFeat(progress, 'mission', id);
}

/** The nearest that a run has come to its goal. */
export function bestAt(progress: Progress, mission: Mission): number {
  const { id, goal } = mission;
  return isDone(progress, mission) ? goal : Math.min(goal, progress.missionBests[id] ?? 0);
}

/**
 * The first of a queue. Finishing or swapping a mission moves nothing of another game back, and
 * nothing past one that is on offer, so the others stay.
 */
export function currentMissions(progress: Progress, cabinets: readonly Cabinet[]): Mission[] {
  const placeOf = ({ id, rank }: Mission): number =>
    rank + SWAP_DELAY * (progress.missionSwaps[id] ?? 0);
  return cabinets
    .flatMap((cabinet) =>
      missionsOf(cabinet)
        .filter((mission) => !isDone(progress, mission))
        .toSorted((one, other) => placeOf(one) - placeOf(other))
        .map((mission, ahead) => ({ mission, place: placeOf(mission) + SAME_GAME_DELAY * ahead })),
    )
    .toSorted((one, other) => one.place - other.place)
    .slice(0, ON_OFFER)
    .map(({ mission }) => mission);
}

/** Of those on offer, the one that a run has come closest to. The preferred game's come first. */
export function nearestMission(
  progress: Progress,
  cabinets: readonly Cabinet[],
  preferred?: Cabinet,
): Mission | undefined {
  const nearness = (mission: Mission): number =>
    Number(mission.cabinet === preferred) + bestAt(progress, mission) / mission.goal;
  return currentMissions(progress, cabinets).toSorted(
    (one, other) => nearness(other) - nearness(one),
  )[0];
}

/** What to add to progress to put a mission back. There is none if no other is left to offer. */
export function swapOf(
  progress: Progress,
  cabinets: readonly Cabinet[],
  { id }: Mission,
): Pick<Progress, 'missionSwaps'> | undefined {
  if (missionsLeft(progress, cabinets).length <= ON_OFFER) return undefined;
  // One that has been left far behind the rest takes more than one step to leave the offer.
  for (let swaps = (progress.missionSwaps[id] ?? 0) + 1; ; swaps++) {
    const missionSwaps = { ...progress.missionSwaps, [id]: swaps };
    const offer = currentMissions({ ...progress, missionSwaps }, cabinets);
    if (offer.every((other) => other.id !== id)) return { missionSwaps: { [id]: swaps } };
  }
}

export function missionsLeft(progress: Progress, cabinets: readonly Cabinet[]): Mission[] {
  return cabinets.flatMap(missionsOf).filter((mission) => !isDone(progress, mission));
}

/**
 * Those that a run can finish: on offer but for what it has done itself. So a replacement waits
 * for the next run, and the player sees every mission before it is finished.
 */
export function missionsOfRun(
  progress: Progress,
  cabinets: readonly Cabinet[],
  { id, cabinet, setup }: { id: string; cabinet: Cabinet; setup: Setup },
): Mission[] {
  // A rule of the day hands out the very perks, bosses and last lives that missions ask for.
  if (dayRuleOf(setup.parameters)) return [];
  const feats = Object.entries(progress.feats).filter(([, { run }]) => run !== id);
  return currentMissions({ ...progress, feats: Object.fromEntries(feats) }, cabinets).filter(
    (mission) => mission.cabinet.id === cabinet.id && mission.modes.includes(setup.mode),
  );
}

export function isFinishedBy(counts: Counts, { count, goal }: Mission): boolean {
  return (counts[count] ?? 0) >= goal;
}

/** Of those that these counts come nearer to than any run has. */
export function newMissionBests(
  progress: Progress,
  missions: readonly Mission[],
  counts: Counts,
): Progress['missionBests'] {
  return Object.fromEntries(
    missions.flatMap((mission) => {
      const best = Math.min(mission.goal, counts[mission.count] ?? 0);
      return best > bestAt(progress, mission) ? [[mission.id, best] as const] : [];
    }),
  );
}
