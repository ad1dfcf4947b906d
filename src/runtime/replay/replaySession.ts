import type { GameEvent } from '../../core/game';
import type { Recording } from '../../core/recording';
import type { Run } from '../../scores/run';
import { Display } from '../display';
import { inspect } from '../inspector';
import { startLoop } from '../loop';
import type { Report } from '../playback';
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
  watched: Run,
  recording: Recording,
  onReport: (report: Report) => void,
): ReplaySession {
  const display = new Display(surface, loaded, preferences);
  const wakeLock = new WakeLock();
  const run = new ReplayRun(loaded.game, watched, recording, (report) => {
    wakeLock.follow(report.phase);
    onReport(report);
  });
  const react = (event: GameEvent): void => display.react(event, sound);
  // As in live play, the readouts are laid out before the first frame bakes.
  run.advance(0, react);
  const stopLoop = startLoop(
    (elapsed) => {
      run.advance(display.hasArtFor(run) ? elapsed : 0, react);
      display.draw(run, elapsed, deviceInHand());
    },
    (timing) => display.noteTiming(timing),
    onFailure,
  );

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
    inspect: () => inspect(run, watched.cabinet.field, display, run.crosshair),
    stop() {
      stopLoop();
      wakeLock.dispose();
      display.dispose();
    },
  };
}
