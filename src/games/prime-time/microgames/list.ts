// One line a microgame.

// By one button.
export { draw } from './draw/view';

// By picking.

// By steering.
export { catchCoins } from './catch/view';

// Bosses.
