export { default as backdrop } from './art/lake.svg';
export { default as picture } from '../../../shared/cast/canadian.svg';
