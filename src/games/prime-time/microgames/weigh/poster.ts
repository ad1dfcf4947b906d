export { default as backdrop } from './art/hold.svg';
export { default as picture } from './art/purse.svg';
