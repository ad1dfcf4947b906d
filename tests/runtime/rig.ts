import { LiveRun } from '../../src/runtime/live/liveRun';
import { SILENCE, specFor } from '../support/specs';
import { InputRouter } from '../../src/runtime/live/inputRouter';

/** A live run with its real controller, whose frames the test supplies. */
export function rig(game, spec = {}) {
  const heard = { progress: [], results: [], events: [] };
  const run = new LiveRun(game, specFor(game, 1, spec), SILENCE, {
    onProgress: (progress) => heard.progress.push(progress),
    onResult: (result, recording) => heard.results.push({ result, recording }),
  });
  const router = new InputRouter(run, game.field, () => {});
  const frame = (seconds = 1 / 60) => run.advance(seconds, (event) => heard.events.push(event));

  return {
    run,
    router,
    heard,
    frame,
    things: () => run.simulation.scene.things,
    status: () => run.simulation.status,
    frames(count, seconds) {
      for (let done = 0; done < count; done++) frame(seconds);
    },
    until(test) {
      for (let frames = 0; frames < 50_000; frames++) {
        if (test()) return test();
        frame();
      }
      throw new Error(`Never came true: ${test}`);
    },
    click({ x, y, vx = 0, vy = 0 }) {
      router.pointerDown({
        x: x + vx * run.fraction,
        y: y + vy * run.fraction,
        id: 1,
        isTouch: false,
      });
    },
  };
}
