export { default as backdrop } from './art/blackboard.svg';
export { default as picture } from './art/house.svg';
