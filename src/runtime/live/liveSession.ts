import { EFFECTS } from '../../audio/effects';
import type { Device, Manner } from '../../core/devices';
import type { GameEvent, Result } from '../../core/game';
import type { Recording } from '../../core/recording';
import { listenForLeaving } from '../../input/devices/attention';
import { PadReader } from '../../input/devices/gamepad';
import { listenToKeyboard } from '../../input/devices/keyboard';
import { listenToPointer } from '../../input/devices/pointer';
import { Display } from '../display';
import { EarGuide } from './earGuide';
import { inspect } from '../inspector';
import { LiveRun, type RunPlan } from './liveRun';
import { startLoop } from '../loop';
import { InputRouter, type Requests } from './inputRouter';
import type { Progress } from '../run';
import type { Preferences, Session, SessionOptions } from '../session';
import { WakeLock } from '../wakeLock';

export interface PlayListener extends Requests {
  onSay(text: string): void;
  onProgress(progress: Progress): void;
  onResult(result: Result, recording: Recording, manner: Manner): void;
}

export interface PlaySession extends Session {
  pause(): void;
  resume(): void;
  noteLatePress(): void;
  playOut(): void;
  choose(index: number, device: Device): void;
}

export interface PlayPlan extends RunPlan {
  /** The device in hand at the start. */
  device: Device;
  /** Holds the field and its buttons. Focus that leaves it pauses. */
  controls: HTMLElement;
}

/** Joins the devices, the run, the canvas and the sound, and starts the loop. */
export function play(venue: SessionOptions, plan: PlayPlan, listener: PlayListener): PlaySession {
  const { surface, kit, sound } = venue;
  const { info } = kit.game;
  let { preferences } = venue;

  const display = new Display(surface, kit, preferences);
  const controller = kit.createController(sound);
  const guide = new EarGuide(controller, info.kinds, (cue) => sound.cue(cue));
  const wakeLock = new WakeLock();
  let lastBeat = 0;
  const run: LiveRun = new LiveRun(kit.game, plan, controller, {
    onProgress(progress) {
      if (progress.resumingIn > 0 && progress.resumingIn !== lastBeat) sound.play(EFFECTS.count);
      lastBeat = progress.resumingIn;
      sound.setTune(
        progress.phase === 'paused' || progress.phase === 'over' ? null : display.view.tune,
      );
      wakeLock.follow(progress.phase);
      listener.onProgress(progress);
    },
    onResult(result, recording) {
      const device = router.mainDevice ?? plan.device;
      listener.onResult(result, recording, {
        device,
        speed: run.slowestSpeed,
        untimed: run.untimed,
      });
    },
  });
  const router = new InputRouter(run, controller, info.field, listener);
  const pad = new PadReader({
    onPush: (x, y) => router.push(x, y, 'gamepad'),
    onPress: () => router.press('gamepad'),
    onStart: () => (run.phase === 'paused' ? resume() : run.pause()),
    onStatus: () => router.speakStatus(),
    onNewRun: () => router.newRun(),
    onLost: () => run.pause(),
  });

  function resume(): void {
    run.resume();
    pad.reset();
  }

  function configure(next: Preferences): void {
    preferences = next;
    run.speed = next.speed;
    display.setLook(next);
    if (next.playsByEar) controller.showKeyAids?.();
  }

  function react(event: GameEvent): void {
    display.react(event, sound);
    if (event.say) listener.onSay(event.say);
  }

  const listening = new AbortController();
  const { signal } = listening;
  const elements = { field: surface.fieldArea, controls: plan.controls };
  listenToPointer(plan.controls, info.field, () => display.field, router, signal);
  listenToKeyboard(elements, info.controls, () => preferences.keys, router, signal);
  listenForLeaving(plan.controls, () => run.pause(), signal);
  surface.canvas.addEventListener('contextlost', () => run.pause(), { signal });
  configure(preferences);
  // The player may have gone elsewhere while the game was loading.
  if (document.hidden || !document.hasFocus()) run.pause();

  if (run.phase === 'countdown') sound.play(EFFECTS.count);

  const stopLoop = startLoop((elapsed) => {
    pad.poll();
    run.advance(elapsed, react);
    if (preferences.playsByEar && run.phase === 'playing' && !run.untimed) {
      guide.listen(run.simulation.scene, elapsed);
    }
    display.draw(run, elapsed);
  }, venue.onFailure);

  return {
    configure,
    resume,
    pause: () => run.pause(),
    playOut: () => run.playOut(),
    noteLatePress: () => run.noteLatePress(),
    choose(index, device) {
      if (run.choose(index)) router.count(device);
    },
    remeasure: () => display.remeasure(),
    inspect: () => inspect(run, info.field, display.field, controller.crosshair),
    stop() {
      stopLoop();
      listening.abort();
      wakeLock.dispose();
      display.dispose();
      sound.setTune(null);
    },
  };
}
