export { default as backdrop } from './art/bakery.svg';
export { default as picture } from './art/ball.svg';
