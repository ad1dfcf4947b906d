export { default as backdrop } from './art/alley.svg';
export { default as picture } from './art/cup.svg';
