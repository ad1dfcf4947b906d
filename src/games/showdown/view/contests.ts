// One line a contest.
export { rope } from '../contests/rope/view';
export { scramble } from '../contests/scramble/view';
