export { default as backdrop } from './art/cellar.svg';
export { default as picture } from './art/bend.svg';
