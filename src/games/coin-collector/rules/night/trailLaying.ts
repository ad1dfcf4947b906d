import { distance } from '../../../../core/geometry';
import { itemAt } from '../../../../core/lists';
import { SQUARE } from '../square';
import { cellsBeside, placesAlong, type MapDraft } from './draft';
import { ENTRY_CELL } from './mouse';
import { createLoot, type TrailCoin } from './things';
import { COINS_TO_OPEN, COINS_TO_SPARE, EXPLOSIVE, LOOT } from './tuning';
import { PIPE } from './walls';

/** Its cells, from head to tail. One in a pipe has no coin. */
type Trail = readonly number[];

const TRIES = 12;
const HEAD_WITHIN = 2.3 * SQUARE.stride;
const STRAIGHT_ON = 0.7;
/** From the tail of one trail to the head of the next, so that a combo can be kept. */
const MOST_STEPS_BETWEEN = 11;

/** It crosses any beat that it meets. It never runs beside itself, so the next coin is in no doubt. */
function wander(draft: MapDraft, head: number, coins: number): Trail | undefined {
  const { random, walls, beats } = draft;
  const trail = [head];
  for (let cell = head, way = 0, left = coins - 1; left > 0;) {
    const from = cell;
    const open = cellsBeside(from).filter(
      (next) =>
        (draft.isFree(next) || (walls[next] === PIPE && walls[from] !== PIPE)) &&
        !trail.includes(next) &&
        cellsBeside(next).every((beside) => beside === from || !trail.includes(beside)),
    );
    if (open.length === 0) return undefined;
    const keepsOn = open.includes(from + way) && random.between(0, 1) < STRAIGHT_ON;
    const intoDanger = open.find((next) => beats.has(next) && !beats.has(from));
    cell = intoDanger ?? (keepsOn ? from + way : random.pick(open));
    way = cell - from;
    trail.push(cell);
    if (walls[cell] !== PIPE) left--;
  }
  return trail;
}

function layTrail(draft: MapDraft, coins: number, suitsHead: (cell: number) => boolean): Trail {
  for (let tries = 0; tries < TRIES && draft.isWhole; tries++) {
    const cells = wander(draft, draft.find(suitsHead), coins);
    if (!cells) continue;
    const trail = draft.nextId();
    const places = placesAlong(cells).filter((_, at) => draft.walls[itemAt(cells, at)] !== PIPE);
    const laid = places.map((place, index): TrailCoin => ({
      ...createLoot('coin', draft.nextId(), place),
      value: LOOT.coin.value * (index + 1),
      trail,
      turn: index + 1,
      isDue: index === 0,
    }));
    draft.things.push(...laid);
    draft.claim(cells);
    draft.claimBeside(cells);
    return cells;
  }
  draft.isWhole = false;
  return [];
}

/** Most begin near a ruby, which is near danger. With `isFirstAtHand`, one begins right by the way in. */
export function layTrails(
  draft: MapDraft,
  lengths: readonly number[],
  isFirstAtHand: boolean,
): Trail[] {
  const gems = draft.things.filter(({ kind }) => kind === 'gem');
  draft.claimBeside([ENTRY_CELL]);
  return lengths.map((coins, index) => {
    const near = isFirstAtHand && index === 0 ? SQUARE.centreOf(ENTRY_CELL) : gems[index];
    return layTrail(
      draft,
      coins,
      (cell) => !near || distance(near, SQUARE.centreOf(cell)) < HEAD_WITHIN,
    );
  });
}

/** Whatever is blown up, enough coins must be left to open the gate. */
export function outlastsBlasts({ things }: MapDraft): boolean {
  const explosives = things.filter(({ kind }) => kind === 'explosive');
  const atRisk = things.filter(
    (thing) =>
      thing.kind === 'coin' &&
      explosives.some((one) => distance(one, thing) < EXPLOSIVE.blastRadius),
  );
  return atRisk.length <= COINS_TO_SPARE;
}

/**
 * Steps on a good route: along the nearest trail that can be reached without breaking another, until
 * the gate opens, then out. None unless all can be taken whole in that way.
 */
export function stepsAlongTrails(
  { blocked, walls }: MapDraft,
  trails: readonly Trail[],
  gate: number,
): number | null {
  let left = trails;
  let [cell, steps, coins] = [ENTRY_CELL, 0, 0];
  let total: number | null = null;
  while (left.length > 0) {
    const heads = new Set(left.map((trail) => itemAt(trail, 0)));
    const barred = new Set([...blocked, gate, ...left.flatMap((trail) => trail.slice(1))]);
    const walk = SQUARE.walk(cell, heads, barred);
    const next = left.find(([head]) => head === walk?.at(-1));
    if (!walk || !next || walk.length > MOST_STEPS_BETWEEN) return null;
    left = left.filter((trail) => trail !== next);
    cell = itemAt(next, next.length - 1);
    steps += walk.length + next.length - 1;
    coins += next.filter((place) => walls[place] !== PIPE).length;
    if (coins < COINS_TO_OPEN || total !== null) continue;
    const wayOut = SQUARE.walk(cell, new Set([gate]), blocked);
    if (!wayOut) return null;
    total = steps + wayOut.length;
  }
  return total;
}
