export { default as backdrop } from './art/vault.svg';
export { default as picture } from '../../../shared/cast/us.svg';
