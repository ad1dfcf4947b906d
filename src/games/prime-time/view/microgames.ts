// One line a microgame.

// By one button.
export { resist } from '../microgames/resist/view';
export { stack } from '../microgames/stack/view';
export { stop } from '../microgames/stop/view';
export { draw } from '../microgames/draw/view';

// By holding and letting go.
export { hover } from '../microgames/hover/view';
export { inflate } from '../microgames/inflate/view';
export { launch } from '../microgames/launch/view';
export { pour } from '../microgames/pour/view';
export { reel } from '../microgames/reel/view';
export { siege } from '../microgames/siege/view';

// Timed.
export { deliver } from '../microgames/deliver/view';
export { drum } from '../microgames/drum/view';
export { duet } from '../microgames/duet/view';
export { flip } from '../microgames/flip/view';
export { plug } from '../microgames/plug/view';
export { snap } from '../microgames/snap/view';
export { snip } from '../microgames/snip/view';

// By picking.
export { follow } from '../microgames/follow/view';
export { pay } from '../microgames/pay/view';
export { repeat } from '../microgames/repeat/view';
export { spot } from '../microgames/spot/view';
export { weigh } from '../microgames/weigh/view';

// Chosen and traced.
export { connect } from '../microgames/connect/view';
export { dress } from '../microgames/dress/view';
export { knock } from '../microgames/knock/view';
export { shear } from '../microgames/shear/view';
export { sort } from '../microgames/sort/view';
export { trace } from '../microgames/trace/view';
export { wrap } from '../microgames/wrap/view';

// By steering.
export { escapeMaze } from '../microgames/escape/view';
export { dodge } from '../microgames/dodge/view';
export { sneak } from '../microgames/sneak/view';
export { cross } from '../microgames/cross/view';
export { herd } from '../microgames/herd/view';
export { balance } from '../microgames/balance/view';
export { defuse } from '../microgames/defuse/view';
export { shelter } from '../microgames/shelter/view';
export { catchCoins } from '../microgames/catch/view';

// Bosses.
export { guard } from '../microgames/guard/view';
export { leap } from '../microgames/leap/view';
export { raid } from '../microgames/raid/view';
