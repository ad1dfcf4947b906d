export { default as backdrop } from './art/swamp.svg';
export { default as picture } from './art/rotor.svg';
