import { Random } from '../../src/core/random';
import { PLAYER } from '../../src/games/coin-collector/rules/tuning';
import { CROSSHAIR_SPEED, HEARING_SPAN } from '../../src/input/schemes/crosshair';
import { BEACON_SPAN } from '../../src/input/schemes/steering';
import { EarGuide } from '../../src/runtime/live/earGuide';
import { liveRunOf, runOf } from '../support/specs';
import { arrows } from './keysBot';

const FRAME = 1 / 60;
const DELAY = 0.3;
const SPEED = 50;

// Each listener has ears (`hear`, given a cue and when it was sounded), keys, and no scene.
// A cue that was sounded before its own last move describes a field that has gone.
const LISTENERS = {
  lanes(keys) {
    let [lane, wanted, movedAt] = [2, 2, -1];
    return {
      hear({ voice, pan }, soundedAt, now) {
        if (soundedAt < movedAt) return;
        if (voice !== 'now') wanted = Math.round((pan + 1) * 2);
        else if (lane === wanted) {
          keys.press();
          movedAt = now;
        }
      },
      act(now) {
        if (lane === wanted || now < movedAt + 0.1) return;
        const step = Math.sign(wanted - lane);
        keys.push(step, 0);
        keys.push(0, 0);
        lane += step;
        movedAt = now;
      },
    };
  },

  crosshair(keys) {
    let [movedAt, releaseAt] = [-1, -1];
    return {
      hear({ voice, pan, height }, soundedAt, now) {
        if (voice === 'now' && soundedAt >= movedAt) {
          keys.push(0, 0);
          keys.press();
          movedAt = releaseAt = now;
        } else if (voice !== 'now' && soundedAt >= releaseAt) {
          keys.push(...arrows(pan, -height));
          movedAt = now;
          releaseAt = now + (Math.hypot(pan, height) * HEARING_SPAN) / CROSSHAIR_SPEED;
        }
      },
      act(now) {
        if (now >= releaseAt) keys.push(0, 0);
      },
    };
  },

  // Every round of picking stops the clock for a listener.
  picking: () => ({ hear() {}, act() {} }),

  button(keys) {
    let pressedAt = -1;
    return {
      hear({ voice }, soundedAt, now) {
        if (voice !== 'now' || soundedAt < pressedAt) return;
        keys.press();
        pressedAt = now;
      },
      act() {},
    };
  },

  holding(keys) {
    let letGoAt = -1;
    keys.hold(false);
    return {
      hear({ voice }, soundedAt, now) {
        if (soundedAt < letGoAt) return;
        keys.hold(voice !== 'now');
        if (voice === 'now') letGoAt = now;
      },
      act() {},
    };
  },

  steering(keys) {
    const stride = (PLAYER.speed * SPEED) / 100;
    const steps = [];
    let [x, y] = [0, 0];
    let held = [0, 0];
    return {
      hear({ pan, height }, soundedAt) {
        [x, y] = [pan * BEACON_SPAN, -height * BEACON_SPAN];
        // It knows which keys it has held since, and allows for them.
        for (const step of steps.slice(-30).filter(({ at }) => at >= soundedAt))
          [x, y] = [x - step.x, y - step.y];
      },
      act(now) {
        if (steps.length % 6 === 0) held = Math.hypot(x, y) < 10 ? [0, 0] : arrows(x, y);
        keys.push(...held);
        const length = Math.hypot(...held) || 1;
        const step = { at: now, x: (held[0] / length) * stride, y: (held[1] / length) * stride };
        [x, y] = [x - step.x, y - step.y];
        steps.push(step);
      },
    };
  },
};

/**
 * Plays at half speed from the cues sent to the mixer alone, each heard 300 ms late.
 * A deaf listener works the keys just as hard, on cues that it makes up. Once
 * `hasEnough(status)` it lets go of the arrows. Its `script` lists their changes, as `playLive`'s does.
 */
export function playByEar(game, seed, { isDeaf = false, hasEnough = () => false } = {}) {
  const { kinds } = game.info;

  const run = liveRunOf(game, runOf(game, seed));
  const { schemes } = run;
  const script = [];
  const keys = {
    push(...way) {
      const [x, y] = hasEnough(run.simulation.status) ? [0, 0] : way;
      const last = script.at(-1) ?? { x: 0, y: 0 };
      if (x !== last.x || y !== last.y)
        script.push({ frame: Math.round(now / FRAME) + 1, type: 'push', x, y });
      schemes.push(x, y);
    },
    press: () => schemes.controls.controller.press(),
    hold: (isDown) => schemes.hold(isDown, 'keyboard'),
  };
  let [scheme, listener] = [];
  const warnings = kinds.filter(({ role }) => role === 'hazard').map(({ timbre }) => timbre);
  const inTheAir = [];
  let now = 0;
  const random = new Random(seed, 'guesses');
  const guess = () => ({
    voice: random.pick(['now', 'bell']),
    pan: random.between(-1, 1),
    height: random.between(-1, 1),
  });
  const guide = new EarGuide(kinds, (cue) => inTheAir.push({ cue, soundedAt: now }));

  run.speed = SPEED;
  run.playsByEar = true;
  for (; run.phase !== 'over'; now += FRAME) {
    run.advance(FRAME, () => {});
    if (scheme !== schemes.scheme)
      [scheme, listener] = [schemes.scheme, LISTENERS[schemes.scheme.id](keys)];
    // A question is spoken, and it takes the advice. Without the words it can only guess.
    const { offered } = run;
    const guesses = isDeaf && run.phase === 'playing';
    if (offered.length > 0)
      run.choose(
        guesses ? random.below(offered.length) : offered.findIndex(({ isAdvised }) => isAdvised),
      );
    if (run.phase === 'playing' && !run.untimed)
      guide.listen(schemes.controls.guide, run.simulation.scene, FRAME);
    while (inTheAir[0]?.soundedAt <= now - DELAY) {
      const { cue, soundedAt } = inTheAir.shift();
      if (!warnings.includes(cue.voice)) listener.hear(isDeaf ? guess() : cue, soundedAt, now);
    }
    listener.act(now);
  }
  return { ...run.simulation.status.result, moves: run.playthrough.recording.moves.length, script };
}
