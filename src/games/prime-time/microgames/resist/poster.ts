export { default as backdrop } from './art/lab.svg';
export { default as picture } from './art/hands-off.svg';
