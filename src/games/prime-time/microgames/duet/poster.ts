export { default as backdrop } from './art/opera.svg';
export { default as picture } from './art/diva.svg';
