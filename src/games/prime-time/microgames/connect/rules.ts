import { message } from '../../../../core/message';
import type { Random } from '../../../../core/random';
import type { Thing } from '../../../../core/scene';
import { pickingBot } from '../../rules/bots';
import { pickOne, type Way } from '../../rules/choices';
import type { Microgame } from '../../rules/microgame';
import { byTier, pressed, target } from '../../rules/parts';

export type Liquid = 'water' | 'cocoa' | 'potion';

export const CELL = 200;
const CORNER = { x: 250, y: 270 };
const COLUMNS = 4;
export const TURN_SECONDS = 0.12;

/** In line, it is open on the sides `from` and `to`. A press turns it a quarter, into line or out. */
export interface Pipe extends Thing {
  from: Way;
  to: Way;
  isAskew: boolean;
  turnedAt?: number;
}

export interface Plumbing {
  liquid: Liquid;
  /** In the order of the flow. */
  pipes: Pipe[];
  /** How many pipes are full. Below 0, the liquid is still on its way to the first. */
  flow: number;
  /** In pipes a second. */
  speed: number;
}

/** From left to right over two rows, changing row in `bends` of the columns, and out at the bottom. */
function layPipes(bends: number, random: Random): Pipe[] {
  const bent = random.shuffled([0, 1, 2, 3]).slice(0, bends);
  const pipes: Pipe[] = [];
  let row = (bends + 1) % 2;
  const lay = (column: number, from: Way, to: Way): void => {
    const place = target(pipes.length, CORNER.x + column * CELL, CORNER.y + row * CELL, 96);
    pipes.push({ ...place, from, to, isAskew: false });
  };
  for (let column = 0; column < COLUMNS; column++) {
    const onward = column === COLUMNS - 1 ? 'down' : 'right';
    if (bent.includes(column)) {
      lay(column, 'left', row === 0 ? 'down' : 'up');
      row = 1 - row;
      lay(column, row === 0 ? 'down' : 'up', onward);
    } else lay(column, 'left', onward);
  }
  return pipes;
}

/** A pipe with liquid in it is stuck. The sooner it will be reached, the more it is worth. */
function dryPipes({ pipes, flow }: Plumbing): Pipe[] {
  return pipes
    .filter(({ id }) => id >= flow)
    .map((pipe) => ({ ...pipe, value: pipe.isAskew ? pipes.length - pipe.id : 0 }));
}

/** Turn every pipe into line before the liquid gets to it. */
export const rules: Microgame<Plumbing> = {
  id: 'connect',
  scheme: 'picking',
  beats: 12,
  whenTimeIsUp: 'lost',
  needsWords: true,

  start(tier, random) {
    const pipes = layPipes(byTier(tier, 1, 2, 2), random);
    for (const pipe of random.shuffled(pipes).slice(0, byTier(tier, 2, 3, 4))) pipe.isAskew = true;
    const speed = byTier(tier, 1.2, 1.35, 1.6);
    return {
      liquid: byTier<Liquid>(tier, 'water', 'cocoa', 'potion'),
      pipes,
      flow: -speed * byTier(tier, 2.2, 1.9, 1.35),
      speed,
    };
  },

  step(plumbing, input, { time, dt }, emit) {
    const { pipes } = plumbing;
    const picked = pressed(dryPipes(plumbing), input);
    const pipe = picked && pipes[picked.id];
    if (pipe) {
      pipe.isAskew = !pipe.isAskew;
      pipe.turnedAt = time;
      emit(pipe.isAskew ? 'creak' : 'clunk', pipe.isAskew ? undefined : pipe);
    }
    const gap = pipes.findIndex(({ isAskew }) => isAskew);
    if (gap < 0) return 'won';
    const before = Math.floor(plumbing.flow);
    plumbing.flow = Math.min(gap, plumbing.flow + plumbing.speed * dt);
    if (Math.floor(plumbing.flow) > before) emit('glug');
    return plumbing.flow === gap ? 'lost' : undefined;
  },

  scene: (plumbing) => ({ things: dryPipes(plumbing) }),
  describe: ({ liquid }) => message('connect.picture', { liquid }),

  choices(plumbing, { time }) {
    // The clock stops only once the last pipe has come round.
    if (plumbing.pipes.some(({ turnedAt = -1 }) => time < turnedAt + TURN_SECONDS)) return [];
    return pickOne(dryPipes(plumbing), ({ isAskew }) =>
      message(isAskew ? 'connect.askew' : 'connect.inLine'),
    );
  },

  createBot: pickingBot,
};
