import { expect, test } from 'vitest';
import { distance, pointBetween } from '../../src/core/geometry';
import { IDLE, STOP } from '../../src/core/input';
import { sum } from '../../src/core/math';
import { Simulation } from '../../src/core/simulation';
import { ticksIn } from '../../src/core/time';
import { rules as trace } from '../../src/games/prime-time/microgames/trace/rules';
import { createControls } from '../../src/input/schemes/steering';
import { seeds } from '../support/games';
import { roundOf } from '../support/microgames';

const finger = ({ x, y }) => ({ x, y, id: 1, isTouch: true });

function atTheBoard(tier, seed) {
  const simulation = new Simulation(roundOf(trace, tier), seed);
  while (!simulation.scene.player) simulation.step(IDLE);
  const { controller } = createControls({ waypoint: () => undefined });
  return { simulation, controller, outline: [...simulation.state.round.state.outline] };
}

/** The place that is `share` of the way round. */
function along(outline, share) {
  const sides = outline.slice(1).map((corner, side) => distance(outline[side], corner));
  let left = share * sum(sides);
  for (const [side, length] of sides.entries()) {
    if (left <= length) return pointBetween(outline[side], outline[side + 1], left / length);
    left -= length;
  }
  return outline.at(-1);
}

test.each([1, 2.5, 4.5])('a finger that goes round the outline in %d s wins Trace', (seconds) => {
  for (const tier of [1, 2, 3])
    for (const seed of seeds(5)) {
      const { simulation, controller, outline } = atTheBoard(tier, seed);
      const ticks = ticksIn(seconds);
      controller.pointerDown(finger(outline[0]));
      for (let tick = 0; simulation.scene.player; tick++) {
        if (tick <= ticks) controller.pointerMove(finger(along(outline, tick / ticks)));
        if (tick === ticks) controller.pointerUp(finger(outline[0]));
        simulation.step(controller.input(simulation.scene));
      }
      expect(simulation.state.round.outcome, `tier ${tier}, seed ${seed}`).toBe('won');
    }
});

test('the chalk stops at a finger that rests, but a drag from elsewhere is still a stick', () => {
  const isMovingAfterRest = (awayFromChalk) => {
    const { simulation, controller, outline } = atTheBoard(1, 1);
    const shifted = ({ x, y }) => finger({ x: x + awayFromChalk, y });
    controller.pointerDown(shifted(outline[0]));
    simulation.step(controller.input(simulation.scene));
    controller.pointerMove(shifted(pointBetween(outline[0], outline[1], 0.3)));
    for (let tick = 0; tick < 20; tick++) simulation.step(controller.input(simulation.scene));
    return controller.input(simulation.scene).steer !== STOP;
  };
  expect([0, 200].map(isMovingAfterRest)).toEqual([false, true]);
});
