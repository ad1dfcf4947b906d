export { default as backdrop } from './art/diner.svg';
export { default as picture } from './art/pancake.svg';
