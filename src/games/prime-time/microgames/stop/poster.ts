export { default as backdrop } from './art/fair.svg';
export { default as picture } from './art/star-wedge.svg';
