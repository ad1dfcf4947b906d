export { default as backdrop } from './art/canteen.svg';
export { default as picture } from './art/goldfish.svg';
