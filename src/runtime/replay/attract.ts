import { autoplay } from '../../core/bots/autoplay';
import { SKILLS } from '../../core/bots/bot';
import { newSetup } from '../../core/cabinet';
import type { GameEvent } from '../../core/game';
import type { Speaker } from '../../core/sound';
import { ticksIn } from '../../core/time';
import { Display } from '../display';
import { startLoop } from '../loop';
import type { Session, SessionOptions } from '../session';
import { ReplayRun } from './replayRun';

const SILENCE: Speaker = { play: () => undefined };
const LONGEST_RUN = ticksIn(90);
const SECONDS_BETWEEN_RUNS = 2;

export interface AttractSession extends Pick<Session, 'configure' | 'stop'> {
  /** Shows the scenery alone, and draws only when the window changes. */
  setStill(isStill: boolean): void;
}

/** A bot plays quietly behind a menu. A hidden tab gets no frames, so it stops there too. */
export function startAttract(
  { surface, loaded, preferences, onFailure }: SessionOptions,
  firstSeed: number,
): AttractSession {
  const { cabinet, game } = loaded;
  const display = new Display(surface, loaded, preferences);
  const react = (event: GameEvent): void => display.react(event, SILENCE);
  let seed = firstSeed;
  let run: ReplayRun | null = null;
  let secondsOver = 0;
  let isStill = true;

  function nextRun(): ReplayRun {
    const setup = newSetup(cabinet, cabinet.dailyMode, seed++);
    const { recording } = autoplay(game, setup.seed, SKILLS.regular, { mostTicks: LONGEST_RUN });
    const next = new ReplayRun(game, { cabinet, setup }, recording, {
      onProgress: () => undefined,
    });
    while (next.phase === 'countdown') next.seek(next.simulation.tick + 1);
    return next;
  }

  const stopLoop = startLoop((elapsed) => {
    if (isStill || document.hidden) {
      display.drawScenery();
      return;
    }
    secondsOver = run?.phase === 'over' ? secondsOver + elapsed : 0;
    if (!run || secondsOver > SECONDS_BETWEEN_RUNS) {
      run = nextRun();
      display.resetView();
    }
    run.advance(elapsed, react);
    display.draw(run, elapsed);
  }, onFailure);

  return {
    configure: (next) => display.setLook(next),
    setStill(next) {
      isStill = next;
    },
    stop() {
      stopLoop();
      display.dispose();
    },
  };
}
