import { TIMED_ONE_IN, type FrameTiming } from './governor';

/** After a stall the game loses time rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.1;

/** Calls `frame` with the seconds since the last one, until the function it returns is called. */
export function startLoop(
  frame: (elapsed: number) => void,
  onTimed: (timing: FrameTiming) => void,
  onFailure: (error: unknown) => void,
): () => void {
  let previous: number | null = null;
  let request = requestAnimationFrame(onFrame);
  let frames = 0;
  let latest: { start: number; interval: number } | null = null;

  // A message posted in a frame arrives once the browser has laid it out and painted it.
  const { port1: inbox, port2: outbox } = new MessageChannel();
  inbox.addEventListener('message', () => {
    if (latest) onTimed({ cost: performance.now() - latest.start, interval: latest.interval });
    latest = null;
  });
  inbox.start();

  function onFrame(timestamp: number): void {
    request = requestAnimationFrame(onFrame);
    const interval = timestamp - (previous ?? timestamp);
    previous = timestamp;
    const isTimed = ++frames % TIMED_ONE_IN === 0;
    if (isTimed) outbox.postMessage(null, []);
    // A message that is overtaken by a frame times that frame instead.
    if (isTimed || latest) latest = { start: performance.now(), interval };
    try {
      frame(Math.min(interval / 1000, LONGEST_FRAME_SECONDS));
    } catch (error) {
      stop();
      onFailure(error);
    }
  }

  function stop(): void {
    cancelAnimationFrame(request);
    inbox.close();
  }

  return stop;
}
