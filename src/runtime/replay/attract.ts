import { autoplay } from '../../core/bots/autoplay';
import { SKILLS } from '../../core/bots/bot';
import { newSetup, type Cabinet } from '../../core/cabinet';
import type { GameEvent } from '../../core/game';
import type { Speaker } from '../../core/sound';
import { ticksIn } from '../../core/time';
import { hasPad } from '../../input/devices/gamepad';
import { Display } from '../display';
import { loadGame, type LoadedGame } from '../loadGame';
import { startLoop } from '../loop';
import type { Session, SessionOptions } from '../session';
import { ReplayRun } from './replayRun';

const SILENCE: Speaker = { play: () => undefined };
const LONGEST_RUN = ticksIn(90);
const SECONDS_BETWEEN_RUNS = 2;
const SECONDS_BEFORE_REST = 60;
const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'wheel', 'resize'];

export interface AttractSession extends Pick<Session, 'configure' | 'stop'> {
  /** Shows the scenery alone, and draws only when the window changes. */
  setStill(isStill: boolean): void;
}

interface AttractOptions extends Omit<SessionOptions, 'sound'> {
  loaded: LoadedGame<Cabinet>;
}

export function loadAttract(cabinet: Cabinet): Promise<LoadedGame<Cabinet>> {
  return loadGame(cabinet, newSetup(cabinet, cabinet.dailyMode, 0));
}

/** A bot plays quietly behind a menu. It asks for no frames while it is still, or once nobody is there. */
export function startAttract(
  { surface, loaded, preferences, deviceInHand, onFailure }: AttractOptions,
  firstSeed: number,
): AttractSession {
  const { cabinet, game } = loaded;
  const display = new Display(surface, loaded, preferences);
  const react = (event: GameEvent): void => display.react(event, SILENCE);
  let seed = firstSeed;
  let run: ReplayRun | null = null;
  let secondsOver = 0;
  let isStill = true;
  let secondsUntouched = 0;
  let stopLoop: (() => void) | null = null;

  function nextRun(): ReplayRun {
    const setup = newSetup(cabinet, cabinet.dailyMode, seed++);
    const { recording } = autoplay(game, setup.seed, SKILLS.regular, { mostTicks: LONGEST_RUN });
    const next = new ReplayRun(game, { cabinet, setup }, recording, () => undefined);
    while (next.phase === 'countdown') next.seek(next.simulation.tick + 1);
    return next;
  }

  function rest(): void {
    stopLoop?.();
    stopLoop = null;
  }

  function wake(): void {
    stopLoop ??= startLoop(frame, (timing) => display.noteTiming(timing), onFailure);
  }

  function onTouched(): void {
    secondsUntouched = 0;
    if (!isStill) wake();
  }

  function frame(elapsed: number): void {
    secondsUntouched += elapsed;
    if (isStill || secondsUntouched >= SECONDS_BEFORE_REST) {
      display.drawScenery();
      rest();
      return;
    }
    if (document.hidden) return;
    secondsOver = run?.phase === 'over' ? secondsOver + elapsed : 0;
    if (!run || secondsOver > SECONDS_BETWEEN_RUNS) {
      run = nextRun();
      display.resetView();
    }
    run.advance(display.hasArtFor(run) ? elapsed : 0, react);
    display.draw(run, elapsed, deviceInHand());
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: true };
  for (const type of SIGNS_OF_LIFE) window.addEventListener(type, onTouched, options);
  // A gamepad shows itself only by moving the focus. So does a switch's scan, with nobody there.
  window.addEventListener('focusin', () => hasPad() && onTouched(), options);
  display.onChange = wake;
  wake();

  return {
    configure: (next) => display.setLook(next),
    setStill(next) {
      isStill = next;
      onTouched();
    },
    stop() {
      rest();
      listening.abort();
      display.onChange = undefined;
      display.dispose();
    },
  };
}
