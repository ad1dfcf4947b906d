// One line a microgame.

// By one button.
export { resist } from './resist/view';
export { stack } from './stack/view';
export { stop } from './stop/view';
export { draw } from './draw/view';

// By picking.
export { follow } from './follow/view';
export { pay } from './pay/view';
export { repeat } from './repeat/view';
export { spot } from './spot/view';
export { weigh } from './weigh/view';

// By steering.
export { escapeMaze } from './escape/view';
export { dodge } from './dodge/view';
export { sneak } from './sneak/view';
export { cross } from './cross/view';
export { herd } from './herd/view';
export { balance } from './balance/view';
export { defuse } from './defuse/view';
export { shelter } from './shelter/view';
export { catchCoins } from './catch/view';

// Bosses.
export { guard } from './guard/view';
export { leap } from './leap/view';
export { raid } from './raid/view';
