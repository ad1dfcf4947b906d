/**
 * Runs in the page before its scripts, and plays a bot's run on the real game by pointer events.
 * The game is told that each frame took one tick, so every machine draws the same pictures.
 */
export function installPuppet() {
  const TICK = 1000 / 60;
  const MOST_TICKS_A_FRAME = 5;
  const DRAG_PIXELS = 40;
  const requestRealFrame = window.requestAnimationFrame.bind(window);
  let waiting = null;
  let lastId = 0;
  let gestures = [];
  let field = null;
  let tick = 0;
  let next = 0;

  // Only the game's loop asks for frames during a run.
  window.requestAnimationFrame = (callback) => {
    waiting = callback;
    return ++lastId;
  };
  window.cancelAnimationFrame = (id) => {
    if (id === lastId) waiting = null;
  };

  function point(type, clientX, clientY) {
    const options = { clientX, clientY, pointerType: 'mouse', bubbles: true };
    document.querySelector('[role=application]').dispatchEvent(new PointerEvent(type, options));
  }

  function make({ press, drag, button, index }) {
    if (button) {
      document.querySelectorAll(button)[index].click();
      return;
    }
    const x = field.x + field.width * (press?.x ?? 0.5);
    const y = field.y + field.height * (press?.y ?? 0.5);
    point('pointerup', x, y);
    if (press || drag.x !== 0 || drag.y !== 0) point('pointerdown', x, y);
    if (drag) point('pointermove', x + drag.x * DRAG_PIXELS, y + drag.y * DRAG_PIXELS);
  }

  function advance(ticks) {
    while (gestures[next]?.tick === tick) make(gestures[next++]);
    tick += ticks;
    // Frames fall between ticks, as real ones do, except where the bot pressed on a whole one.
    waiting((gestures[next]?.tick === tick ? tick : tick + 0.5) * TICK);
  }

  const measure = () => ({ field } = window.arcade.scene());
  const breathe = () => new Promise((resolve) => setTimeout(resolve));

  window.puppet = {
    async begin(route, runGestures) {
      location.hash = '#/exit';
      while (window.arcade.scene()) await breathe();
      // The last run would wait to be continued.
      for (const key of Object.keys(localStorage))
        if (key.includes(':suspended:')) localStorage.removeItem(key);
      location.hash = `#/${route}`;
      while (!window.arcade.scene()) await breathe();
      [gestures, tick, next] = [runGestures, 0, 0];
      // The readouts that the first frame brings may move the field.
      for (let frame = 0; frame < 3; frame++) {
        waiting(0);
        await new Promise((resolve) => requestRealFrame(resolve));
      }
      measure();
      if (window.arcade.scene().phase === 'waiting') make({ press: { x: 0.5, y: 0.5 } });
    },

    async skipTo(end) {
      for (let left = end - tick; left > 0; left = end - tick) {
        // The buttons for a question are fetched when a run starts.
        while (gestures[next]?.tick === tick && gestures[next].button) {
          if (document.querySelector(gestures[next].button)) break;
          await breathe();
        }
        const nextGesture = gestures.find((gesture) => gesture.tick > tick)?.tick ?? Infinity;
        advance(Math.min(MOST_TICKS_A_FRAME, left, nextGesture - tick));
        // React renders in a microtask.
        await Promise.resolve();
      }
      for (let frame = 0; frame < 3; frame++) await new Promise(requestRealFrame);
    },

    async playTo(end) {
      const starts = new Float64Array(end - tick + 1);
      let frames = 0;
      await new Promise((resolve) => {
        requestRealFrame(function onPuppetFrame() {
          starts[frames++] = performance.now();
          if (tick === end) {
            resolve();
            return;
          }
          requestRealFrame(onPuppetFrame);
          advance(1);
        });
      });
      return starts.subarray(1).map((start, index) => start - starts[index]);
    },
  };
}
