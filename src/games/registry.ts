// One line a game.
export { coinDrop } from './coin-drop/cabinet';
export { coinCollector } from './coin-collector/cabinet';
export { duckHunter } from './duck-hunter/cabinet';
export { primeTime } from './prime-time/cabinet';
