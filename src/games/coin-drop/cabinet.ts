import type { Cabinet } from '../../core/game';
import { info } from './info';

export const coinDrop: Cabinet = {
  info,
  place: 1,
  load: async () => (await import('./game')).game,
};
