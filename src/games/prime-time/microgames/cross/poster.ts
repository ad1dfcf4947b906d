export { default as backdrop } from './art/town.svg';
export { default as picture } from '../../../shared/cast/tin-0.svg';
