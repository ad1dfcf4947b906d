import { previousAddress } from '../../controller/historyEntry';
import { parseRoute } from '../../store/routes';

/** The run whose result the player came from, if they did. */
export function visitingRun(): { address: string; id: string } | undefined {
  const address = previousAddress();
  if (address === undefined) return undefined;
  const route = parseRoute(address);
  return route.screen === 'run' ? { address, id: route.runId } : undefined;
}
