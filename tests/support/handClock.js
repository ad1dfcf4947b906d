/**
 * Runs in the page before its scripts. Frames then come only when a test asks for them, so a minute
 * of play takes moments and never depends on the machine's speed.
 */
export function installHandClock() {
  const waiting = new Map();
  let now = 0;
  let lastId = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.clock = {
    get loops() {
      return waiting.size;
    },
    frame(milliseconds) {
      now += milliseconds;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(now);
    },
  };
}
