export { default as backdrop } from './art/moor.svg';
export { default as picture } from './art/head.svg';
