export { default as backdrop } from './art/meadow.svg';
export { default as picture } from './art/head.svg';
