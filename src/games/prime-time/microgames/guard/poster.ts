export { default as backdrop } from './art/hall.svg';
export { default as picture } from './art/burglar.svg';
