export { cabinets, everyMode, gameOf } from './games';
export { playLive } from './scripts';
export { playByEar } from '../balance/listeningBot';
export { tableOf } from './showdown';
