import type { Bot, Skill } from '../../../../core/bots/bot';
import { itemAt } from '../../../../core/lists';
import { message } from '../../../../core/message';
import type { Random } from '../../../../core/random';
import type { Thing } from '../../../../core/scene';
import { pickingBot } from '../../rules/bots';
import { pickOne } from '../../rules/choices';
import type { Microgame } from '../../rules/microgame';
import { byTier, inRow, pressed, target } from '../../rules/parts';

export const KNOT_Y = 225;
/** Following a rope by eye takes a bot this many times as long as noticing something. */
const TRACING = 3;

export type Bystander = 'cat' | 'pig' | 'mouse' | 'duckling';

/** It is pressed at its upper end. */
export interface Rope extends Thing {
  /** The column that it is in at each level of the tangle, from the top. */
  columns: number[];
  /** Who stands under its weight. */
  over: Bystander;
  cutAt?: number;
}

export interface Tangle {
  ropes: Rope[];
}

export function xOf(column: number, count: number): number {
  return inRow(column, count, 940 / count);
}

export function footOf({ columns }: Rope): number {
  return itemAt(columns, columns.length - 1);
}

/** Only neighbours cross, two at a time, so every crossing can be read. */
function braid(count: number, levels: number, random: Random): number[][] {
  const routes = Array.from({ length: count }, (_, column) => [column]);
  const shift = random.below(2);
  for (let level = 0; level < levels; level++) {
    const lefts = [...routes.keys()].filter(
      (left) => left % 2 === (level + shift) % 2 && left + 1 < count,
    );
    const crossed = random.shuffled(lefts).slice(0, random.pick([1, 2, 2]));
    for (const route of routes) {
      const column = itemAt(route, level);
      route.push(column + Number(crossed.includes(column)) - Number(crossed.includes(column - 1)));
    }
  }
  return routes;
}

function uncut({ ropes }: Tangle): Rope[] {
  return ropes.filter(({ cutAt }) => cutAt === undefined);
}

function createBot(skill: Skill, random: Random): Bot {
  return pickingBot({ ...skill, reaction: TRACING * skill.reaction }, random);
}

/** Cut the rope whose weight hangs over a cat. */
export const rules: Microgame<Tangle> = {
  id: 'snip',
  scheme: 'picking',
  beats: 9,
  whenTimeIsUp: 'lost',
  needsWords: true,

  start(tier, random) {
    const cast = byTier<readonly Bystander[]>(
      tier,
      ['cat', 'pig', 'mouse'],
      ['cat', 'pig', 'mouse', 'duckling'],
      ['cat', 'cat', 'pig', 'mouse', 'duckling'],
    );
    const routes = braid(cast.length, byTier(tier, 2, 3, 3), random);
    // The cats get ropes that end away from where they began, so the one straight above is no guess.
    const isStraight = (columns: number[]): number => Number(columns[0] === columns.at(-1));
    const dealt = random
      .shuffled(routes)
      .toSorted((one, other) => isStraight(one) - isStraight(other));
    const ropes = routes.map((columns, id): Rope => {
      const over = itemAt(cast, dealt.indexOf(columns));
      return {
        ...target(id, xOf(id, cast.length), KNOT_Y, 85, Number(over === 'cat')),
        columns,
        over,
      };
    });
    return { ropes };
  },

  step(tangle, input, { time }, emit) {
    const rope = pressed(uncut(tangle), input);
    if (!rope) return undefined;
    rope.cutAt = time;
    emit('snip');
    if (rope.over !== 'cat') return 'lost';
    return uncut(tangle).some(({ over }) => over === 'cat') ? undefined : 'won';
  },

  scene: (tangle) => ({ things: uncut(tangle) }),
  describe: ({ ropes }) =>
    message('snip.picture', { count: ropes.filter(({ over }) => over === 'cat').length }),

  // The ropes keep their numbers when one is cut, so that places can still be counted.
  choices: ({ ropes }) =>
    pickOne(ropes, (rope) => {
      const places = footOf(rope) - rope.id;
      return message('snip.rope', {
        who: ropes.find((other) => footOf(other) === rope.id)?.over ?? rope.over,
        way:
          places === 0
            ? message('snip.straight')
            : message(places < 0 ? 'snip.left' : 'snip.right', { places: Math.abs(places) }),
      });
    }).filter((_, index) => itemAt(ropes, index).cutAt === undefined),

  createBot,
};
