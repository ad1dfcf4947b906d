import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { SoundSystem } from '../audio/soundSystem';
import type { LiveSession } from '../runtime/live/liveSession';
import type { Arcade, ArcadeStore } from '../store/arcadeStore';

export interface Services {
  store: ArcadeStore;
  sound: SoundSystem;
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = use(ServicesContext);
  if (!services) throw new Error('This component must be inside <App>.');
  return services;
}

export function useArcade<Value>(select: (arcade: Arcade) => Value): Value {
  return useStore(useServices().store, select);
}

export function useLiveSession(): LiveSession | null {
  return useArcade(({ session }) => (session?.kind === 'live' ? session : null));
}
