import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode } from 'react';
import { SoundSystem } from '../../src/audio/soundSystem';
import { createArcadeStore } from '../../src/store/arcadeStore';
import { App } from '../../src/ui/App';
import { MemoryStorage } from '../support/memoryStorage';

export const NOW = Date.UTC(2026, 5, 1, 12);

export async function openArcade(
  route = '',
  { runs = [], storage = new MemoryStorage(), openStorage = () => storage } = {},
) {
  history.replaceState(null, '', `#/${route}`);
  const store = createArcadeStore({ openStorage, now: () => NOW, randomBits: () => 7 });
  for (const run of runs) store.getState().saveRun(run);
  render(
    <StrictMode>
      <App store={store} sound={new SoundSystem(store.getState().settings)} />
    </StrictMode>,
  );
  await screen.findByRole('main', {}, { timeout: 10_000 });
  return { store, storage, user: userEvent.setup() };
}

export const link = (name) => screen.getByRole('link', { name });
export const button = (name) => screen.getByRole('button', { name });
export const heading = (name) => screen.findByRole('heading', { name }, { timeout: 10_000 });
