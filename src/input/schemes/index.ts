import type { SchemeId } from '../../core/game';
import type { ControlsModule, Controls, Scheme, SchemeContext } from '../scheme';
import * as lanes from './lanes';

export const SCHEMES: Readonly<Record<SchemeId, Scheme>> = {
  // The first game's scheme comes with the shell.
  lanes: {
    id: 'lanes',
    drags: false,
    usesDigits: true,
    cursor: 'pointer',
    load: () => Promise.resolve(lanes),
  },
  crosshair: {
    id: 'crosshair',
    drags: false,
    usesDigits: false,
    cursor: 'none',
    load: () => import('./crosshair'),
  },
  steering: {
    id: 'steering',
    drags: true,
    usesDigits: false,
    cursor: 'auto',
    load: () => import('./steering'),
  },
  button: {
    id: 'button',
    drags: false,
    takesAnyPress: true,
    usesDigits: false,
    cursor: 'pointer',
    load: () => import('./button'),
  },
  holding: {
    id: 'holding',
    drags: false,
    takesAnyPress: true,
    holds: true,
    usesDigits: false,
    cursor: 'pointer',
    load: () => import('./holding'),
  },
  picking: {
    id: 'picking',
    drags: false,
    usesDigits: false,
    cursor: 'pointer',
    load: () => import('./picking'),
  },
};

const loaded = new Map<SchemeId, ControlsModule>();

export async function loadSchemes(ids: readonly SchemeId[]): Promise<void> {
  await Promise.all(ids.map(async (id) => loaded.set(id, await SCHEMES[id].load())));
}

export function createControls(id: SchemeId, context: SchemeContext): Controls {
  const module = loaded.get(id);
  if (!module) throw new Error(`The scheme "${id}" was not loaded.`);
  return module.createControls(context);
}
