import { isChord } from '../../runtime/devices/keys';
import { activate, isField, isTyping, stopAfter, stops } from './focus';

/** A switch can neither type nor work a file picker, and in play Mute would lengthen every lap. */
const SKIPPED = '[type=text], [type=file], .stage [aria-pressed]';

/** A name being typed, and a field in timed play, keep their keys and their focus. */
function isEngaged(): boolean {
  return isTyping(document.activeElement) || isField(document.activeElement);
}

function isSwitch(event: KeyboardEvent): boolean {
  return (event.key === ' ' || event.key === 'Enter') && !isChord(event) && !isEngaged();
}

function step(): void {
  const isClockRunning = stops().some((stop) => stop.ariaDisabled === 'true');
  if (isClockRunning || isEngaged()) return;
  stopAfter(
    stops().filter((stop) => !stop.matches(SKIPPED)),
    1,
  )?.focus();
}

/** Steps focus through the controls, and lets Space or Enter press, until `signal` aborts. */
export function scan(milliseconds: number, signal: AbortSignal): void {
  let timer = setInterval(step, milliseconds);
  const restart = (): void => {
    clearInterval(timer);
    timer = setInterval(step, milliseconds);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!isSwitch(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'keydown' && !event.repeat) activate(document.activeElement);
    restart();
  };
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
