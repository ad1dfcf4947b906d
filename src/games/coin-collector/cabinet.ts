import type { Cabinet } from '../../core/game';
import { info } from './info';

export const coinCollector: Cabinet = {
  info,
  place: 2,
  load: async () => (await import('./game')).game,
};
