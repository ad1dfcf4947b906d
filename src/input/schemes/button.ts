import { centreOf } from '../../core/geometry';
import type { Thing } from '../../core/scene';
import { PressQueue } from '../pressQueue';
import type { Controller, Controls, Guide, SchemeContext } from '../scheme';

const IGNORE = (): void => undefined;

/** One big button: a click or a tap anywhere, or the action key. A reward in the scene means "now". */
export function createControls({ field }: SchemeContext): Controls {
  const queue = new PressQueue(field);
  const press = (): void => queue.addPointed(centreOf(field), false);
  let ready: Thing | undefined;
  const controller: Controller = {
    press,
    pointerDown: press,
    pointerMove: IGNORE,
    pointerUp: IGNORE,
    push: IGNORE,
    input: () => queue.take([]),
    update({ things }, _elapsed, fraction) {
      queue.fraction = fraction;
      ready = things.find(({ role, value }) => role === 'reward' && value > 0);
    },
  };
  const guide: Guide = {
    ready: () => ready,
    lead: () => undefined,
    threat: () => undefined,
    bearingOf: () => ({ pan: 0, height: 0 }),
  };
  return { controller, overlay: { draw: IGNORE }, guide };
}
