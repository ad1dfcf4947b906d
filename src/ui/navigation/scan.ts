import { isChord } from '../../input/keyBindings';
import { activate, isField, isTyping, stopAfter, stops } from './focus';

/** A switch can neither type nor work a file picker. Mute, or a barred offer, would lengthen every lap. */
const SKIPPED =
  '[type=text], [type=file], [data-plays] .tools [aria-pressed], .ware[aria-disabled=true]';
/** A choice, while the clock runs. */
const WAITING = '.choices [aria-disabled=true]';

/** A name being typed, and a field in timed play, keep their keys and their focus. */
function isEngaged(): boolean {
  return isTyping(document.activeElement) || isField(document.activeElement);
}

function isSwitch(event: KeyboardEvent): boolean {
  return (event.key === ' ' || event.key === 'Enter') && !isChord(event) && !isEngaged();
}

function step(): void {
  const isClockRunning = stops().some((stop) => stop.matches(WAITING));
  if (isClockRunning || isEngaged()) return;
  stopAfter(
    stops().filter((stop) => !stop.matches(SKIPPED)),
    1,
  )?.focus();
}

/**
 * Steps focus through the controls until `signal` aborts. Space or Enter holds it still on the way
 * down and presses on the way up, which leaves room for a long hold to mean something else.
 */
export function scan(milliseconds: number, signal: AbortSignal): void {
  let held: Element | null = null;
  const beat = (): void => {
    if (!held) step();
  };
  let timer = setInterval(beat, milliseconds);
  const restart = (): void => {
    clearInterval(timer);
    timer = setInterval(beat, milliseconds);
  };
  const onKey = (event: KeyboardEvent): void => {
    const focused = document.activeElement;
    const isFreshPress = event.type === 'keydown' && !event.repeat;
    const isRelease = event.type === 'keyup' && held === focused;
    if (event.type === 'keyup') held = null;
    if (!isSwitch(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (isRelease) activate(focused);
    else if (isFreshPress && !focused?.matches(WAITING)) held = focused;
    restart();
  };
  window.addEventListener('blur', () => (held = null), { signal });
  window.addEventListener('keydown', onKey, { signal, capture: true });
  window.addEventListener('keyup', onKey, { signal, capture: true });
  // Whatever takes focus, and whatever question is asked, gets a whole beat.
  window.addEventListener('focusin', restart, { signal });
  const observer = new MutationObserver(restart);
  observer.observe(document.body, { subtree: true, attributeFilter: ['aria-disabled'] });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    observer.disconnect();
  });
}
