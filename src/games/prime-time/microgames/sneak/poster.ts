export { default as backdrop } from './art/parlour.svg';
export { default as picture } from '../../../shared/cast/sleeper.svg';
