export { default as backdrop } from './art/garden.svg';
export { default as picture } from '../../../shared/cast/burrow.svg';
