export { default as backdrop } from './art/street.svg';
export { default as picture } from '../../../shared/cast/cowboy-hat.svg';
