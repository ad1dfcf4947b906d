export { default as backdrop } from './art/big-top.svg';
export { default as picture } from './art/barrel.svg';
