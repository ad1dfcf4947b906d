export { default as backdrop } from './art/hotel.svg';
export { default as picture } from './art/door.svg';
