import type { Cabinet } from '../../core/game';
import { info } from './info';

export const duckHunter: Cabinet = {
  info,
  place: 3,
  load: async () => (await import('./game')).game,
};
