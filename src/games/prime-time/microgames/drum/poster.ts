export { default as backdrop } from './art/circus.svg';
export { default as picture } from './art/drum.svg';
