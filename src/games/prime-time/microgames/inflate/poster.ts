export { default as backdrop } from './art/party.svg';
export { default as picture } from './art/balloon.svg';
