export { default as backdrop } from './art/bath.svg';
export { default as picture } from './art/mallard.svg';
