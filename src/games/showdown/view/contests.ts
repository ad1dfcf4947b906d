// One line a contest.
export { bomb } from '../contests/bomb/view';
export { chase } from '../contests/chase/view';
export { gallery } from '../contests/gallery/view';
export { rope } from '../contests/rope/view';
export { scramble } from '../contests/scramble/view';
export { sumo } from '../contests/sumo/view';
