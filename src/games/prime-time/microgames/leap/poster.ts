export { default as backdrop } from './art/mine.svg';
export { default as picture } from './art/giant.svg';
