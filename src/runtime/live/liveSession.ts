import { EFFECTS } from '../../audio/effects';
import { modeOf } from '../../core/cabinet';
import type { GameEvent } from '../../core/game';
import type { Device } from '../../core/playStyle';
import { loadPictures } from '../../graphics/pictures';
import { listenForLeaving } from '../../input/devices/attention';
import { PadReader } from '../../input/devices/gamepad';
import { listenToKeyboard } from '../../input/devices/keyboard';
import { listenToPointer } from '../../input/devices/pointer';
import { keymapOf, type Keymap } from '../../input/keyBindings';
import { Display } from '../display';
import { inspect } from '../inspector';
import { startLoop } from '../loop';
import type { Preferences, Session, SessionOptions } from '../session';
import { WakeLock } from '../wakeLock';
import { EarGuide } from './earGuide';
import { InputRouter, type ShellCommand } from './inputRouter';
import { LiveRun, type LiveRunListener, type LiveStart } from './liveRun';

export interface LiveListener extends LiveRunListener {
  onSay(text: string): void;
  onCommand(command: ShellCommand): void;
}

export interface LiveSession extends Session {
  kind: 'live';
  secondAction(): void;
  choose(index: number, device: Device): void;
}

export interface LiveOptions extends SessionOptions {
  /** Holds the field and its buttons. Focus that leaves it pauses. */
  stage: HTMLElement;
  /** A gamepad sends no events, so the gate has to be asked about its presses. */
  admitsPadPress: () => boolean;
}

/** Joins the devices, the run, the canvas and the sound, and starts the loop. */
export function startLive(
  options: LiveOptions,
  start: LiveStart & { mode: string },
  listener: LiveListener,
): LiveSession {
  const { surface, loaded, sound, stage } = options;
  const { cabinet } = start;
  let { preferences } = options;

  const display = new Display(surface, loaded, preferences);
  const earGuide = new EarGuide(modeOf(cabinet, start.mode).kinds, (cue) => sound.cue(cue));
  const wakeLock = new WakeLock();
  let lastBeat = 0;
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
  const router = new InputRouter(run, cabinet.field, (command) => listener.onCommand(command));
  const { schemes } = run;
  const pad = new PadReader({
    onPush: (x, y) => router.push(x, y, 'gamepad'),
    onPress: () => options.admitsPadPress() && router.press('gamepad'),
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
    if (!next.isCoached) run.coach = null;
  }

  function followMusic(): void {
    const isSilent = run.phase === 'paused' || run.phase === 'over';
    sound.setMusic(isSilent ? null : display.musicOf(run.simulation.state));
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
  window.addEventListener('pagehide', () => run.pause(), { signal });
  configure(preferences);
  // The player may have gone elsewhere while the game was loading.
  if (document.hidden || !document.hasFocus()) run.pause();

  if (run.phase === 'countdown') sound.play(EFFECTS.count);

  /** A lesson is no reason to keep a game waiting, so it joins the run whenever it has come. */
  async function bringCoach(): Promise<void> {
    const { Coach } = await import('./coach');
    const coach = new Coach(loaded.game.playerPicture);
    await loadPictures(coach.sprites.map(({ url }) => url));
    if (preferences.isCoached) run.coach = coach;
  }
  // The game can be played without it.
  if (preferences.isCoached) bringCoach().catch(() => undefined);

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
    secondAction: () => router.secondAction(),
    choose(index, device) {
      if (run.choose(index)) router.count(device);
    },
    remeasure: () => display.remeasure(),
    inspect: () => inspect(run, cabinet.field, display.field, schemes.controls.overlay.crosshair),
    stop() {
      stopLoop();
      listening.abort();
      wakeLock.dispose();
      display.dispose();
      sound.setMusic(null);
    },
  };
}
