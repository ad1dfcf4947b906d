/** After a stall the game loses time rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.1;

/** Calls `frame` with the seconds since the last one, until the function it returns is called. */
export function startLoop(
  frame: (elapsed: number) => void,
  onFailure: (error: unknown) => void,
): () => void {
  let previous: number | null = null;
  let request = requestAnimationFrame(onFrame);

  function onFrame(timestamp: number): void {
    request = requestAnimationFrame(onFrame);
    const elapsed = (timestamp - (previous ?? timestamp)) / 1000;
    previous = timestamp;
    try {
      frame(Math.min(elapsed, LONGEST_FRAME_SECONDS));
    } catch (error) {
      cancelAnimationFrame(request);
      onFailure(error);
    }
  }

  return () => cancelAnimationFrame(request);
}
