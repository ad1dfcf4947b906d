// One line a contest.
export { bomb } from '../contests/bomb/view';
export { chase } from '../contests/chase/view';
export { chicken } from '../contests/chicken/view';
export { draw } from '../contests/draw/view';
export { gallery } from '../contests/gallery/view';
export { rope } from '../contests/rope/view';
export { scramble } from '../contests/scramble/view';
export { sneak } from '../contests/sneak/view/view';
export { stack } from '../contests/stack/view';
export { stop } from '../contests/stop/view';
export { sumo } from '../contests/sumo/view';
