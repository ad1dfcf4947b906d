export { default as backdrop } from './art/farmyard.svg';
export { default as picture } from './art/duckling.svg';
