export { default as backdrop } from './art/shop.svg';
export { default as picture } from './art/cheese.svg';
