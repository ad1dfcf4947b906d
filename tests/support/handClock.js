/**
 * Runs in the page before its scripts. Frames then come only when a test asks for them, so a minute
 * of play takes moments and never depends on the machine's speed.
 *
 * Presses are timed by the same clock. Each comes `clock.rest` after the last, as from someone who
 * has looked at the screen. A test of hasty presses shortens that.
 */
export function installHandClock() {
  const waiting = new Map();
  let now = 0;
  let rested = Math.ceil(performance.now());
  let lastId = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.clock = {
    rest: 1000,
    get loops() {
      return waiting.size;
    },
    frame(milliseconds) {
      now += milliseconds;
      const callbacks = [...waiting.values()];
      waiting.clear();
      for (const callback of callbacks) callback(now);
    },
    /** Lets no time pass while the run is held for its pictures, and returns the scene. */
    async whenLoaded() {
      for (;;) {
        const scene = window.arcade.scene();
        if (!scene?.isLoading) return scene;
        window.clock.frame(0);
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
    },
    beforePress() {
      rested += window.clock.rest;
    },
  };
  performance.now = () => now + rested;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get: () => now + rested,
    configurable: true,
  });
  for (const type of ['pointerdown', 'keydown'])
    window.addEventListener(type, () => window.clock.beforePress(), { capture: true });
}
