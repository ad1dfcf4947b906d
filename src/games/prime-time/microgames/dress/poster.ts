export { default as backdrop } from './art/bedroom.svg';
export { default as picture } from './art/bobble-hat.svg';
