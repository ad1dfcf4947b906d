import type { GameEvent, Setup } from '../../core/game';
import type { Recording } from '../../core/recording';
import { Display } from '../display';
import { inspect } from '../inspector';
import { startLoop } from '../loop';
import { ReplayRun } from './replayRun';
import type { Progress } from '../run';
import type { Session, SessionOptions } from '../session';
import { WakeLock } from '../wakeLock';

export interface WatchSession extends Session {
  readonly run: Pick<ReplayRun, 'setPaused' | 'setRate'>;
  seek(tick: number): void;
}

/** Shows a recording through the same loop and view as live play. */
export function watch(
  { surface, kit, sound, preferences, onFailure }: SessionOptions,
  { setup, recording }: { setup: Setup; recording: Recording },
  onProgress: (progress: Progress) => void,
): WatchSession {
  const display = new Display(surface, kit, preferences);
  const wakeLock = new WakeLock();
  const run = new ReplayRun(kit.game, setup, recording, (progress) => {
    wakeLock.follow(progress.phase);
    onProgress(progress);
  });
  const react = (event: GameEvent): void => display.react(event, sound);
  const stopLoop = startLoop((elapsed) => {
    run.advance(elapsed, react);
    display.draw(run, elapsed);
  }, onFailure);

  return {
    run,
    seek(tick) {
      display.resetView();
      for (const event of run.seek(tick)) react(event);
    },
    configure: (next) => display.setLook(next),
    remeasure: () => display.remeasure(),
    inspect: () => inspect(run, kit.game.info.field, display.field, run.crosshair),
    stop() {
      stopLoop();
      wakeLock.dispose();
      display.dispose();
    },
  };
}
