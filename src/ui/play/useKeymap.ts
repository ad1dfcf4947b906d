import { keymapOf, type Keymap } from '../../input/keyBindings';
import type { RunSpec } from '../../runtime/runSpec';
import { useArcade } from '../context';
import { schemeOf } from '../stage/Stage';

export function useKeymap({ cabinet, setup }: RunSpec): Keymap {
  const keys = useArcade((arcade) => arcade.settings.keys);
  const scheme = useArcade(({ progress }) => schemeOf(cabinet, setup.mode, progress));
  return keymapOf(keys, cabinet, scheme);
}
