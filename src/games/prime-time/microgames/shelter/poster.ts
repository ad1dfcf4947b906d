export { default as backdrop } from './art/lane.svg';
export { default as picture } from './art/umbrella.svg';
