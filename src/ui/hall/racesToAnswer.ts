import { onlyCabinet } from '../../games/catalogue';
import { openRaces } from '../../scores/openRaces';
import type { Arcade } from '../../store/arcadeStore';

export function racesToAnswer({ runs }: Arcade): number {
  return openRaces(runs).filter(({ game }) => game === (onlyCabinet?.id ?? game)).length;
}
