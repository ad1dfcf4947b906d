export { default as backdrop } from './art/site.svg';
export { default as picture } from './art/scissors.svg';
