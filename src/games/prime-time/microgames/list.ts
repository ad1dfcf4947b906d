// One line a microgame.

// By one button.
export { draw } from './draw/view';

// By picking.
export { pay } from './pay/view';

// By steering.
export { catchCoins } from './catch/view';

// Bosses.
