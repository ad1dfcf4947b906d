export { default as backdrop } from './art/warehouse.svg';
export { default as picture } from './art/bomb.svg';
