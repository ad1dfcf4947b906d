import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { SoundSystem } from '../audio/soundSystem';
import type { Inspector } from '../runtime/inspector';
import type { Arcade, ArcadeStore } from '../store/arcadeStore';

export interface Fittings {
  store: ArcadeStore;
  sound: SoundSystem;
  inspector: Inspector;
}

export const FittingsContext = createContext<Fittings | null>(null);

export function useFittings(): Fittings {
  const fittings = use(FittingsContext);
  if (!fittings) throw new Error('This component must be inside <App>.');
  return fittings;
}

export function useArcade<Value>(select: (arcade: Arcade) => Value): Value {
  return useStore(useFittings().store, select);
}
