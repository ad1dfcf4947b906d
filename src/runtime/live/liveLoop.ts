import { EFFECTS } from '../../audio/effects';
import type { GameEvent } from '../../core/game';
import type { Device } from '../../core/playStyle';
import { listenForLeaving } from '../../input/devices/attention';
import { Display } from '../display';
import { inspect } from '../inspector';
import { startLoop } from '../loop';
import type { Preferences, Session, SessionOptions } from '../session';
import { WakeLock } from '../wakeLock';
import { LiveRun, type LiveRunListener, type LiveStart } from './liveRun';

export interface LoopListener extends LiveRunListener {
  onSay(text: string): void;
}

export interface LoopOptions extends SessionOptions {
  /** Holds the field and its buttons. Focus that leaves it pauses. */
  stage: HTMLElement;
}

/** Whoever plays, one or several, by what they do in each frame. */
export interface Players {
  beforeTicks(): void;
  afterTicks?(elapsed: number): void;
  lastDevice?(): Device | undefined;
}

export interface LiveLoop {
  run: LiveRun;
  display: Display;
  /** It aborts when the loop stops. */
  signal: AbortSignal;
  start(players: Players): Session;
}

/** Joins a run in play, the canvas and the sound. It pauses when attention goes elsewhere. */
export function createLiveLoop(
  options: LoopOptions,
  start: LiveStart,
  listener: LoopListener,
): LiveLoop {
  const { surface, loaded, sound, stage, preferences } = options;
  const display = new Display(surface, loaded, preferences);
  const wakeLock = new WakeLock();
  const listening = new AbortController();
  const { signal } = listening;
  let lastBeat = 0;
  let awaitsArt = false;
  const run: LiveRun = new LiveRun(start, sound, {
    onReport(report) {
      if (report.resumingIn > 0 && report.resumingIn !== lastBeat) sound.play(EFFECTS.count);
      lastBeat = report.resumingIn;
      followMusic();
      wakeLock.follow(report.phase);
      listener.onReport(report);
    },
    onCheckpoint: () => listener.onCheckpoint(),
  });

  function followMusic(): void {
    const isSilent = awaitsArt || run.phase === 'paused' || run.phase === 'over';
    sound.setMusic(isSilent ? null : display.musicOf(run.simulation.state));
  }

  /** No time passes for a run whose pictures are late, so its recording shows nothing of the wait. */
  function holdForArt(): void {
    const awaitedArt = awaitsArt;
    awaitsArt = !display.hasArtFor(run);
    if (awaitsArt === awaitedArt) return;
    followMusic();
    if (awaitsArt) listener.onSay(loaded.words('loading'));
  }

  function react(event: GameEvent): void {
    display.react(event, sound);
    followMusic();
    if (event.say) listener.onSay(loaded.words(event.say));
  }

  function configure(next: Preferences): void {
    run.speed = next.speed;
    display.setLook(next);
  }

  function begin(players: Players): Session {
    const pause = (): void => run.pause();
    listenForLeaving(stage, pause, signal);
    surface.canvas.addEventListener('contextlost', pause, { signal });
    window.addEventListener('pagehide', pause, { signal });
    configure(preferences);
    // The player may have gone elsewhere while the game was loading.
    if (document.hidden || !document.hasFocus()) pause();
    if (run.phase === 'countdown') sound.play(EFFECTS.count);
    // The readouts move the field, so they are laid out before the first frame bakes for it.
    run.advance(0, react);

    const stopLoop = startLoop(
      (elapsed) => {
        players.beforeTicks();
        holdForArt();
        run.advance(awaitsArt ? 0 : elapsed, react);
        players.afterTicks?.(elapsed);
        display.draw(run, elapsed, players.lastDevice?.() ?? options.deviceInHand());
      },
      (timing) => display.noteTiming(timing),
      options.onFailure,
    );

    return {
      configure,
      pause,
      resume: () => run.resume(),
      remeasure: () => display.remeasure(),
      inspect: () =>
        inspect(run, start.cabinet.field, display, run.schemes.controls.overlay.crosshair),
      stop() {
        stopLoop();
        listening.abort();
        wakeLock.dispose();
        display.dispose();
        sound.setMusic(null);
      },
    };
  }

  return { run, display, signal, start: begin };
}
