import type { GameEvent } from '../../core/game';
import type { Recording } from '../../core/recording';
import { Display } from '../display';
import { inspect } from '../inspector';
import { startLoop } from '../loop';
import type { RunListener } from '../run';
import type { RunSpec } from '../runSpec';
import type { Session, SessionOptions } from '../session';
import { WakeLock } from '../wakeLock';
import { ReplayRun } from './replayRun';

export interface ReplaySession extends Session {
  kind: 'replay';
  seek(tick: number): void;
  setRate(rate: number): void;
}

/** Shows a recording through the same loop and view as live play. */
export function startReplay(
  { surface, loaded, sound, preferences, deviceInHand, onFailure }: SessionOptions,
  spec: RunSpec,
  recording: Recording,
  listener: RunListener,
): ReplaySession {
  const display = new Display(surface, loaded, preferences);
  const wakeLock = new WakeLock();
  const run = new ReplayRun(loaded.game, spec, recording, {
    onProgress(progress) {
      wakeLock.follow(progress.phase);
      listener.onProgress(progress);
    },
  });
  const react = (event: GameEvent): void => display.react(event, sound);
  // As in live play, the readouts are laid out before the first frame bakes.
  run.advance(0, react);
  const stopLoop = startLoop((elapsed) => {
    run.advance(elapsed, react);
    display.draw(run, elapsed, deviceInHand());
  }, onFailure);

  return {
    kind: 'replay',
    pause: () => run.setPaused(true),
    resume: () => run.setPaused(false),
    setRate: (rate) => run.setRate(rate),
    seek(tick) {
      display.resetView();
      for (const event of run.seek(tick)) react(event);
    },
    configure: (next) => display.setLook(next),
    remeasure: () => display.remeasure(),
    inspect: () => inspect(run, spec.cabinet.field, display.field, run.crosshair),
    stop() {
      stopLoop();
      wakeLock.dispose();
      display.dispose();
    },
  };
}
