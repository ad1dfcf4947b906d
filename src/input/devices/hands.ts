// Every key, gamepad and corner of the screen as one button, for several players at once.
import { SPACE, type Hand } from '../../core/hand';
import { isChord, keyOf } from '../keyBindings';
import { connectedPads } from './gamepad';

/** The face and shoulder buttons, but for the one that goes back in menus. */
const PAD_BUTTONS = [0, 2, 3, 4, 5, 6, 7];
const PAD_START = 9;
const POLL_MILLISECONDS = 25;

export interface HandListener {
  /** A gamepad's comes with no event. */
  onButton(hand: Hand, isDown: boolean, event?: Event): void;
  onStart(): void;
  /** With the indexes of the gamepads that are now connected. */
  onPads(pads: number[]): void;
}

/** Some switches send Space, and some Enter. */
function handOfKey(event: KeyboardEvent): Hand | undefined {
  if (event.key === ' ' || event.key === 'Enter') return SPACE;
  const isLetter = event.code.startsWith('Key') || /^\p{L}$/u.test(event.key);
  return isLetter ? { kind: 'key', ...keyOf(event) } : undefined;
}

function listenToKeys(listener: HandListener, signal: AbortSignal): void {
  function onKey(event: KeyboardEvent): void {
    const hand = handOfKey(event);
    const isDown = event.type === 'keydown';
    if (hand && !(isDown && (event.repeat || isChord(event))))
      listener.onButton(hand, isDown, event);
  }
  for (const type of ['keydown', 'keyup'] as const)
    window.addEventListener(type, onKey, { signal, capture: true });
}

/** The seat in whose quarter of the window a pointer is. */
export function quarterUnder({ clientX, clientY }: PointerEvent): number {
  const isLeft = clientX < innerWidth / 2;
  if (clientY < innerHeight / 2) return isLeft ? 3 : 2;
  return isLeft ? 0 : 1;
}

/** On a stage each quarter of the window is a corner, and elsewhere whatever names a seat. */
function cornerUnder(event: PointerEvent): number | undefined {
  const { target } = event;
  if (!(target instanceof Element)) return undefined;
  const named = target.closest<HTMLElement>('[data-corner]')?.dataset['corner'];
  if (named) return Number(named);
  if (!target.closest('[data-plays]') || target.closest('button')) return undefined;
  return quarterUnder(event);
}

/** A corner follows its newest finger, so a hand that rests there, or leaves, disturbs nobody. */
function listenToCorners(listener: HandListener, signal: AbortSignal): void {
  /** Pointer ids, by seat. */
  const newest = new Map<number, number>();
  function onDown(event: PointerEvent): void {
    const seat = cornerUnder(event);
    if (seat === undefined || event.button !== 0) return;
    newest.set(seat, event.pointerId);
    listener.onButton({ kind: 'corner', seat }, true, event);
  }
  function onUp(event: PointerEvent): void {
    for (const [seat, id] of newest)
      if (id === event.pointerId && newest.delete(seat))
        listener.onButton({ kind: 'corner', seat }, false, event);
  }
  window.addEventListener('pointerdown', onDown, { signal });
  for (const type of ['pointerup', 'pointercancel'] as const)
    window.addEventListener(type, onUp, { signal, capture: true });
}

function padPoller(listener: HandListener): () => void {
  /** By the pad's index. What is down at the first poll, such as the press that led here, is no press. */
  let known: Map<number, number[]> | undefined;
  return () => {
    const before = known;
    const pads = connectedPads();
    const downOn = ({ buttons }: Gamepad): number[] =>
      [...PAD_BUTTONS, PAD_START].filter((button) => buttons[button]?.pressed);
    known = new Map(pads.map((pad) => [pad.index, downOn(pad)]));
    if (!before || String([...known.keys()]) !== String([...before.keys()]))
      listener.onPads([...known.keys()]);
    for (const pad of before ? pads : []) {
      const down = downOn(pad);
      // A browser tells of a pad at its first press. But a wheel's switches may be latched.
      const was = before?.get(pad.index) ?? (pad.mapping === 'standard' ? [] : down);
      const pressed = down.filter((button) => !was.includes(button));
      const hand: Hand = { kind: 'pad', index: pad.index };
      if (was.length > 0 && !was.some((button) => down.includes(button)))
        listener.onButton(hand, false);
      if (pressed.includes(PAD_START)) listener.onStart();
      else if (pressed.length > 0) listener.onButton(hand, true);
    }
  };
}

/** It returns what polls the gamepads, for a frame to call so that they are read no later than keys. */
export function listenToHands(listener: HandListener, signal: AbortSignal): () => void {
  listenToKeys(listener, signal);
  listenToCorners(listener, signal);
  const poll = padPoller(listener);
  let timer: ReturnType<typeof setInterval> | undefined;
  function pollIfConnected(): void {
    clearInterval(timer);
    poll();
    if (connectedPads().length > 0) timer = setInterval(poll, POLL_MILLISECONDS);
  }
  for (const type of ['gamepadconnected', 'gamepaddisconnected'])
    window.addEventListener(type, pollIfConnected, { signal });
  signal.addEventListener('abort', () => clearInterval(timer));
  pollIfConnected();
  return poll;
}
