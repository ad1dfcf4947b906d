export { default as backdrop } from './art/beach.svg';
export { default as picture } from './art/camera.svg';
