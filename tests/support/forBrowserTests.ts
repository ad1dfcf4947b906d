export { cabinets, everyMode, gameOf } from './games';
export { playLive } from './scripts';
