export { default as backdrop } from './art/submarine.svg';
export { default as picture } from './art/cork.svg';
