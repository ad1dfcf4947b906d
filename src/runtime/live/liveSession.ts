import { EFFECTS } from '../../audio/effects';
import { modeOf } from '../../core/cabinet';
import type { GameEvent, Result } from '../../core/game';
import type { Device, PlayStyle } from '../../core/playStyle';
import type { Recording } from '../../core/recording';
import { loadPictures } from '../../graphics/pictures';
import { listenForLeaving } from '../../input/devices/attention';
import { PadReader } from '../../input/devices/gamepad';
import { listenToKeyboard } from '../../input/devices/keyboard';
import { listenToPointer } from '../../input/devices/pointer';
import { keymapOf, type Keymap } from '../../input/keyBindings';
import { Display } from '../display';
import { inspect } from '../inspector';
import { startLoop } from '../loop';
import type { RunListener } from '../run';
import type { RunSpec } from '../runSpec';
import type { Preferences, Session, SessionOptions } from '../session';
import { WakeLock } from '../wakeLock';
import { EarGuide } from './earGuide';
import { InputRouter, type ShellCommand } from './inputRouter';
import { LiveRun } from './liveRun';

export interface LiveListener extends RunListener {
  onSay(text: string): void;
  onResult(result: Result, recording: Recording, style: PlayStyle): void;
  onCommand(command: ShellCommand): void;
}

export interface LiveSession extends Session {
  kind: 'live';
  noteLatePress(): void;
  secondAction(): void;
  skipLesson(): void;
  choose(index: number, device: Device): void;
}

export interface LiveOptions extends SessionOptions {
  /** Holds the field and its buttons. Focus that leaves it pauses. */
  stage: HTMLElement;
}

/** Joins the devices, the run, the canvas and the sound, and starts the loop. */
export function startLive(
  options: LiveOptions,
  spec: RunSpec,
  listener: LiveListener,
): LiveSession {
  const { surface, loaded, sound, stage } = options;
  const { cabinet } = spec;
  let { preferences } = options;

  const display = new Display(surface, loaded, preferences);
  const earGuide = new EarGuide(modeOf(cabinet, spec.setup.mode).kinds, (cue) => sound.cue(cue));
  const wakeLock = new WakeLock();
  let lastBeat = 0;
  const run: LiveRun = new LiveRun(loaded.game, spec, sound, {
    onProgress(progress) {
      if (progress.resumingIn > 0 && progress.resumingIn !== lastBeat) sound.play(EFFECTS.count);
      lastBeat = progress.resumingIn;
      followMusic();
      wakeLock.follow(progress.phase);
      listener.onProgress(progress);
    },
    onResult(result, recording) {
      const device = router.mainDevice ?? options.deviceInHand();
      listener.onResult(result, recording, {
        device,
        speed: run.slowestSpeed,
        untimed: run.wasUntimed,
      });
    },
  });
  const router = new InputRouter(run, cabinet.field, (command) => listener.onCommand(command));
  const { schemes } = run;
  const pad = new PadReader({
    onPush: (x, y) => router.push(x, y, 'gamepad'),
    onPress: () => router.press('gamepad'),
    onStart: () => (run.phase === 'paused' ? resume() : run.pause()),
    onStatus: () => router.command('status'),
    onSecondButton() {
      router.secondAction();
      router.command('newRun');
    },
    onLost: () => run.pause(),
  });

  function resume(): void {
    run.resume();
    pad.reset();
  }

  function configure(next: Preferences): void {
    preferences = next;
    run.speed = next.speed;
    run.playsByEar = next.playsByEar;
    display.setLook(next);
    if (next.playsByEar) schemes.showsKeyAids = true;
  }

  function followMusic(): void {
    const isSilent = run.phase === 'paused' || run.phase === 'over';
    sound.setMusic(isSilent ? null : display.view.musicOf(run.simulation.state));
  }

  function react(event: GameEvent): void {
    display.react(event, sound);
    followMusic();
    if (event.say) listener.onSay(loaded.words(event.say));
  }

  const listening = new AbortController();
  const { signal } = listening;
  const elements = { field: surface.fieldArea, controls: stage };
  const keymap = (): Keymap => keymapOf(preferences.keys, cabinet, schemes.scheme);
  listenToPointer(stage, cabinet.field, () => display.field, router, signal);
  listenToKeyboard(elements, keymap, router, signal);
  listenForLeaving(stage, () => run.pause(), signal);
  surface.canvas.addEventListener('contextlost', () => run.pause(), { signal });
  window.addEventListener('pagehide', () => run.playOut(), { signal });
  configure(preferences);
  // The player may have gone elsewhere while the game was loading.
  if (document.hidden || !document.hasFocus()) run.pause();

  if (run.phase === 'countdown') sound.play(EFFECTS.count);

  let wantsCoach = spec.isLesson;
  /** A lesson is no reason to keep a game waiting, so it joins the run whenever it has come. */
  async function bringCoach(): Promise<void> {
    const { Coach } = await import('./coach');
    const coach = new Coach(loaded.game.playerPicture);
    await loadPictures(coach.sprites.map(({ url }) => url));
    if (wantsCoach) run.coach = coach;
  }
  // The game can be played without it.
  if (wantsCoach) bringCoach().catch(() => undefined);

  // The readouts move the field, so they are laid out before the first frame bakes for it.
  run.advance(0, react);

  const stopLoop = startLoop((elapsed) => {
    pad.poll();
    run.advance(elapsed, react);
    if (preferences.playsByEar && run.phase === 'playing' && !run.untimed) {
      earGuide.listen(schemes.controls.guide, run.simulation.scene, elapsed);
    }
    display.draw(run, elapsed, router.lastDevice ?? options.deviceInHand());
  }, options.onFailure);

  return {
    kind: 'live',
    configure,
    resume,
    pause: () => run.pause(),
    skipLesson() {
      wantsCoach = false;
      run.coach = null;
    },
    noteLatePress: () => run.noteLatePress(),
    secondAction: () => router.secondAction(),
    choose(index, device) {
      if (run.choose(index)) router.count(device);
    },
    remeasure: () => display.remeasure(),
    inspect: () => inspect(run, cabinet.field, display.field, schemes.controls.overlay.crosshair),
    stop() {
      stopLoop();
      run.playOut();
      listening.abort();
      wakeLock.dispose();
      display.dispose();
      sound.setMusic(null);
    },
  };
}
