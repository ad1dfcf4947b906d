export { default as backdrop } from './art/museum.svg';
export { default as picture } from './art/mummy.svg';
