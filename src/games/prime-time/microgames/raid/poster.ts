export { default as backdrop } from './art/kitchen.svg';
export { default as picture } from './art/robot.svg';
