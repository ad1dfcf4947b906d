/** The worker fetches every game, so it waits until the first screen has had the network to itself. */
const HEAD_START_MILLISECONDS = 1500;

async function register(offerUpdate: (apply: () => void) => void): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./sw.js');

  function apply(): void {
    const { waiting } = registration;
    // Only the tab that asked reloads: another may be in mid-run. It finds no worker waiting.
    if (!waiting) {
      location.reload();
      return;
    }
    waiting.addEventListener('statechange', () => {
      if (waiting.state === 'activated') location.reload();
    });
    waiting.postMessage({ type: 'SKIP_WAITING' }, []);
  }

  function check(): void {
    if (registration.waiting && serviceWorker.controller) offerUpdate(apply);
    registration.installing?.addEventListener('statechange', check);
  }

  check();
  registration.addEventListener('updatefound', check);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

export function watchForUpdates(offerUpdate: (apply: () => void) => void): void {
  // Where there is no worker (plain HTTP, some private windows), the arcade simply needs the network.
  setTimeout(() => void register(offerUpdate).catch(() => undefined), HEAD_START_MILLISECONDS);
}
