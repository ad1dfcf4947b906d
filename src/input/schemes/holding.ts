import { HOLD, IDLE } from '../../core/input';
import type { Thing } from '../../core/scene';
import { ticksIn } from '../../core/time';
import { drawRoundControl } from '../../graphics/controlPictures';
import type { Controller, Controls, Guide, Overlay } from '../scheme';

/** The cue to let go comes this much early, which is about what an ear and a finger take. */
const CUE_LEAD_TICKS = ticksIn(0.18);

const IGNORE = (): void => undefined;

/**
 * One big button that is held: any pointer, the action key or a gamepad's. The scene's reward has a
 * value while holding is right.
 */
export function createControls(): Controls {
  let isDown = false;
  let reward: Thing | undefined;
  const controller: Controller = {
    hold(isNowDown) {
      isDown = isNowDown;
    },
    press: IGNORE,
    pointerDown: IGNORE,
    pointerMove: IGNORE,
    pointerUp: IGNORE,
    push: IGNORE,
    input: () => (isDown ? HOLD : IDLE),
    update({ things }) {
      reward = things.find(({ role }) => role === 'reward');
    },
  };
  const isTimeToLetGo = ({ value, meetsIn = Infinity }: Thing): boolean =>
    value === 0 || meetsIn <= CUE_LEAD_TICKS;
  const guide: Guide = {
    ready: () => (isDown && reward && isTimeToLetGo(reward) ? reward : undefined),
    lead: () => (reward?.value ? reward : undefined),
    threat: ({ things }) => things.find(({ role }) => role === 'hazard'),
    bearingOf: () => ({ pan: 0, height: 0 }),
  };
  const overlay: Overlay = {
    draw: IGNORE,
    askForHold: (moment, painter) => drawRoundControl('hold', 0, moment, painter),
  };
  return { controller, overlay, guide };
}
