import { distance, distanceToBox, type Point } from '../core/geometry';

/** In milliseconds. */
const DOUBLE_PRESS = 400;
const STILL_HAND = 600;
const REACTION = 300;
const SAME_MOMENT = 50;
/** A hand that taps on for this long can see what it is pressing. */
const LONGEST_WAIT = 3000;
/** What appears this long after a press was not called up by it. */
const UNASKED = 1000;
/** A screen that any button dismisses is shown for at least this long. */
const SEEN = 1500;
/** In CSS pixels: how far a finger drifts between two taps that are meant for one place. */
const SAME_PLACE = 40;

const STAGE = '[data-plays]';
const CONTROL = `a, button, input, textarea, summary, ${STAGE}`;

export interface Press {
  /** A key's code, `pointer` or `pad`. */
  hand: string;
  target: EventTarget | null;
  /** On the clock of `performance.now`. */
  time?: number;
  at?: Point;
  /** It only moves focus, so it is expected to meet another control each time. */
  isMove?: boolean;
}

/** Presses that follow each other with no rest. They all belong to what took the first. */
interface Burst extends Pick<Press, 'hand' | 'at'> {
  control: Element | null;
  began: number;
  latest: number;
}

export function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest('label')?.control ?? target.closest(CONTROL);
}

/**
 * Whatever has just appeared takes no press that was meant for what was there before. The gate
 * knows only presses and when each element came, so no screen has to remember it. A press that is
 * aimed anew passes at once, and so does a click with no press behind it, as a screen reader's.
 */
export class PressGate {
  readonly #appearances = new WeakMap<Node, number>();
  #burst: Burst | undefined;
  /** The latest press by any hand, and how long all had been still before it. */
  #latest = { time: -Infinity, rest: Infinity };

  noteAppeared(node: Node): void {
    this.#appearances.set(node, performance.now());
  }

  /** Judges a press, and remembers it for judging the next. */
  admits(press: Press): boolean {
    const { hand, at, time = performance.now() } = press;
    const burst = this.#burst;
    const control = controlOf(press.target);
    const isStray = this.isStray(press);
    this.#notePress(time);
    const isPlayingOn = isStage(burst?.control) && time - (burst?.latest ?? 0) < STILL_HAND;
    if (burst && (isStray || (isPlayingOn && (!control || isStage(control))))) {
      // The field is there to be tapped, so tapping does not keep it shut.
      if (!isStray || !isStage(control)) Object.assign(burst, { latest: time, at });
    } else this.#burst = { hand, at, control, began: time, latest: time };
    return !isStray;
  }

  isStray(press: Press): boolean {
    const { time = performance.now() } = press;
    const burst = this.#burst;
    const control = controlOf(press.target);
    if (!burst || !control || control === burst.control) return false;
    const appeared = this.#appearanceOf(control);
    // A result or a question comes by itself. What the player called up is marked as asked for.
    if (!isStage(control) && !control.closest('[data-asked]')) {
      const isFromPlay = isStage(burst.control);
      const isUnasked = appeared - burst.latest > UNASKED && document.querySelector(STAGE) !== null;
      if ((isFromPlay || isUnasked) && time - appeared < REACTION) return true;
      if (isFromPlay && burst.began < appeared + REACTION && time - appeared < LONGEST_WAIT)
        return time - burst.latest < STILL_HAND;
    }
    return isRepeat(press, burst, time) && hasComeUnder(control, appeared, burst);
  }

  /** For a press that is aimed at no control: the screen has been seen, and every hand has rested. */
  admitsUnaimed(screen: Element, time = performance.now()): boolean {
    this.#notePress(time);
    return time - this.#appearanceOf(screen) >= SEEN && this.#latest.rest >= STILL_HAND;
  }

  /** A gamepad has several readers, which each bring the same press. */
  #notePress(time: number): void {
    const rest = time - this.#latest.time;
    if (rest > SAME_MOMENT) this.#latest = { time, rest };
  }

  #appearanceOf(control: Element): number {
    let latest = -Infinity;
    for (let node: Node | null = control; node; node = node.parentNode)
      latest = Math.max(latest, this.#appearances.get(node) ?? -Infinity);
    return latest;
  }
}

function isStage(control: Element | null | undefined): boolean {
  return control?.matches(STAGE) ?? false;
}

/** The second half of a double press: the same key, or the same place. */
function isRepeat({ hand, at, isMove }: Press, burst: Burst, time: number): boolean {
  const isSoon = time - burst.latest < DOUBLE_PRESS && time - burst.began < LONGEST_WAIT;
  const isSamePlace = !at || !burst.at || distance(at, burst.at) < SAME_PLACE;
  return isSoon && !isMove && hand === burst.hand && isSamePlace;
}

/** Whether the control came to the hand. If the hand went to a neighbour instead, it was meant. */
function hasComeUnder(control: Element, appeared: number, burst: Burst): boolean {
  if (!burst.at || appeared >= burst.began || burst.control?.isConnected === false) return true;
  return !isStage(control) && distanceToBox(burst.at, control.getBoundingClientRect()) === 0;
}
