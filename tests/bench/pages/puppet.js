/**
 * Runs in the page before its scripts, and plays a bot's run on the real game by pointer and key
 * events. The game is told that each frame took one tick, so every machine draws the same pictures.
 */
export function installPuppet() {
  const TICK = 1000 / 60;
  const MOST_TICKS_A_FRAME = 5;
  const DRAG_PIXELS = 40;
  /** In milliseconds, for the pictures and sounds that a skip has left behind. */
  const SETTLING = 500;
  const requestRealFrame = window.requestAnimationFrame.bind(window);
  const realNow = performance.now.bind(performance);
  let waiting = null;
  let lastId = 0;
  let gestures = [];
  let field = { x: 0, y: 0, width: innerWidth, height: innerHeight };
  let tick = 0;
  let next = 0;
  let timestamp = 0;
  let stoppedClock = null;

  // Only the game's loop asks for frames during a run.
  window.requestAnimationFrame = (callback) => {
    waiting = callback;
    return ++lastId;
  };
  window.cancelAnimationFrame = (id) => {
    if (id === lastId) waiting = null;
  };
  performance.now = () => stoppedClock ?? realNow();

  const send = (event) => document.querySelector('[role=application]').dispatchEvent(event);
  const point = (type, clientX, clientY) =>
    send(new PointerEvent(type, { clientX, clientY, pointerType: 'mouse', bubbles: true }));

  function make({ press, drag, key, isDown, button, index }) {
    const x = field.x + field.width * (press?.x ?? 0.5);
    const y = field.y + field.height * (press?.y ?? 0.5);
    if (button) {
      document.querySelectorAll(button)[index].click();
    } else if (key) {
      const options = { key, code: `Key${key}`, bubbles: true, cancelable: true };
      send(new KeyboardEvent(isDown ? 'keydown' : 'keyup', options));
    } else if (press) {
      point('pointerdown', x, y);
      point('pointerup', x, y);
    } else {
      // A hold is recorded as a heading, so it is made as a drag.
      point('pointerup', x, y);
      if (drag.x === 0 && drag.y === 0) return;
      point('pointerdown', x, y);
      point('pointermove', x + drag.x * DRAG_PIXELS, y + drag.y * DRAG_PIXELS);
    }
  }

  function makeGestures() {
    while (gestures[next]?.tick === tick) make(gestures[next++]);
  }

  /** Unless it `mayShed`, the game's clock stands still within a frame, so it feels no strain. */
  function advance(ticks, mayShed = false) {
    stoppedClock = mayShed ? null : realNow();
    tick += ticks;
    // Frames fall between ticks, as real ones do, except where the bot pressed on a whole one.
    timestamp = (gestures[next]?.tick === tick ? tick : tick + 0.5) * TICK;
    waiting(timestamp);
  }

  const breathe = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  /** A run is held until its pictures have come, and so are the buttons for a question. */
  function isWaitingForFiles() {
    const button = gestures[next]?.tick === tick && gestures[next].button;
    return window.arcade.scene().isLoading || (button && !document.querySelector(button));
  }

  /** Returns what undoes it. Baking is on other canvases, and goes on. */
  function blindCanvas() {
    const { prototype } = CanvasRenderingContext2D;
    const { drawImage, fill, fillRect, stroke } = prototype;
    const methods = { drawImage, fill, fillRect, stroke };
    for (const name of Object.keys(methods)) prototype[name] = () => undefined;
    return () => Object.assign(prototype, methods);
  }

  window.puppet = {
    cue(runGestures, from) {
      [gestures, tick, next] = [runGestures.filter((gesture) => gesture.tick >= from), from, 0];
    },

    async begin(route, runGestures) {
      location.hash = `#/${route}`;
      while (!window.arcade.scene()) await breathe();
      window.puppet.cue(runGestures, 0);
      // The readouts that the first frame brings may move the field.
      for (let frame = 0; frame < 3; frame++) {
        waiting(0);
        await new Promise(requestRealFrame);
      }
      ({ field } = window.arcade.scene());
      if (window.arcade.scene().phase === 'waiting') make({ press: { x: 0.5, y: 0.5 } });
    },

    async skipTo(end) {
      const restoreCanvas = blindCanvas();
      while (tick < end) {
        while (isWaitingForFiles()) {
          waiting(timestamp);
          await breathe();
        }
        makeGestures();
        advance(Math.min(MOST_TICKS_A_FRAME, end - tick, (gestures[next]?.tick ?? end) - tick));
        // React renders in a microtask.
        await Promise.resolve();
      }
      restoreCanvas();
      await breathe(SETTLING);
    },

    async playTo(end, mayShed) {
      const starts = new Float64Array(end - tick + 1);
      let frames = 0;
      await new Promise((resolve) => {
        requestRealFrame(function onPuppetFrame() {
          starts[frames++] = realNow();
          if (tick === end) {
            resolve();
            return;
          }
          requestRealFrame(onPuppetFrame);
          makeGestures();
          advance(1, mayShed);
        });
      });
      return starts.subarray(1).map((start, index) => start - starts[index]);
    },
  };
}
