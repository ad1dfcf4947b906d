export { default as backdrop } from './art/lagoon.svg';
export { default as picture } from './art/puffer.svg';
