import { modeOf, type Cabinet } from '../../core/cabinet';
import type { Device } from '../../core/playStyle';
import { loadPictures } from '../../graphics/pictures';
import { PadReader } from '../../input/devices/gamepad';
import { listenToKeyboard } from '../../input/devices/keyboard';
import { listenToPointer } from '../../input/devices/pointer';
import { keymapOf, type Keymap } from '../../input/keyBindings';
import type { Preferences, Session } from '../session';
import { EarGuide } from './earGuide';
import { InputRouter, type ShellCommand } from './inputRouter';
import { createLiveLoop, type LoopListener, type LoopOptions } from './liveLoop';
import type { LiveStart } from './liveRun';

export interface LiveListener extends LoopListener {
  onCommand(command: ShellCommand): void;
}

export interface LiveSession extends Session {
  kind: 'live';
  secondAction(): void;
  choose(index: number, device: Device): void;
}

export interface LiveOptions extends LoopOptions {
  /** A gamepad sends no events, so the gate has to be asked about its presses. */
  admitsPadPress: () => boolean;
}

/** Joins one player's devices, lesson and guide by ear to a run, and starts its loop. */
export function startLive(
  options: LiveOptions,
  start: LiveStart & { cabinet: Cabinet; mode: string },
  listener: LiveListener,
): LiveSession {
  const { surface, loaded, sound, stage } = options;
  const { cabinet } = start;
  let { preferences } = options;

  const loop = createLiveLoop(options, start, listener);
  const { run, display, signal } = loop;
  const earGuide = new EarGuide(modeOf(cabinet, start.mode).kinds, (cue) => sound.cue(cue));
  const router = new InputRouter(run, cabinet.field, (command) => listener.onCommand(command));
  const { schemes } = run;
  const pad = new PadReader({
    onPush: (x, y) => router.push(x, y, 'gamepad'),
    onPress: () => options.admitsPadPress() && router.press('gamepad'),
    onHold: (isDown) => router.hold(isDown, 'gamepad'),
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
    run.playsByEar = next.playsByEar;
    if (next.playsByEar) schemes.showsKeyAids = true;
    if (!next.isCoached) run.coach = null;
  }

  const elements = { field: surface.fieldArea, controls: stage };
  const keymap = (): Keymap => keymapOf(preferences.keys, cabinet, schemes.scheme);
  listenToPointer(stage, cabinet.field, () => display.field, router, signal);
  listenToKeyboard(elements, keymap, router, signal);
  configure(preferences);

  /** A lesson is no reason to keep a game waiting, so it joins the run whenever it has come. */
  async function bringCoach(): Promise<void> {
    const { Coach } = await import('./coach');
    const coach = new Coach(loaded.game.playerPicture);
    await loadPictures(coach.sprites.map(({ url }) => url));
    if (preferences.isCoached) run.coach = coach;
  }
  // The game can be played without it.
  if (preferences.isCoached) bringCoach().catch(() => undefined);

  const session = loop.start({
    beforeTicks: () => pad.poll(),
    afterTicks(elapsed) {
      if (preferences.playsByEar && run.phase === 'playing' && !run.untimed)
        earGuide.listen(schemes.controls.guide, run.simulation.scene, elapsed);
    },
    lastDevice: () => router.lastDevice,
  });

  return {
    ...session,
    kind: 'live',
    configure(next) {
      configure(next);
      session.configure(next);
    },
    resume,
    secondAction: () => router.secondAction(),
    choose(index, device) {
      if (run.choose(index)) router.count(device);
    },
  };
}
