export { default as backdrop } from '../../../shared/cast/rooftops.svg';
export { default as picture } from './art/flat-coin.svg';
