export { default as backdrop } from './art/belfry.svg';
export { default as picture } from './art/church-bell.svg';
