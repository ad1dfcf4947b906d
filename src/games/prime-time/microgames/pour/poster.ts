export { default as backdrop } from './art/milk-bar.svg';
export { default as picture } from './art/tap.svg';
