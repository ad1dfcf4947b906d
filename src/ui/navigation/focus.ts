export type Way = 'up' | 'down' | 'left' | 'right';

const CONTROLS = 'a[href], button:enabled:not([tabindex="-1"]), input:enabled, summary';
const SCROLL_STEP = 120;

function isInput(element: Element | null, ...types: string[]): element is HTMLInputElement {
  return element instanceof HTMLInputElement && types.includes(element.type);
}

export function isTyping(element: Element | null): boolean {
  return isInput(element, 'text');
}

export function isField(element: Element | null): boolean {
  return element?.getAttribute('role') === 'application';
}

/** Each dialog is added to the end of the page, so the last is in front. */
export function frontDialog(): Element | undefined {
  return [...document.querySelectorAll('dialog[open]')].at(-1);
}

/** The controls that can be used now, in reading order. */
export function stops(): HTMLElement[] {
  return [...(frontDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (element) => !element.closest('[hidden], details:not([open]) > :not(summary)'),
  );
}

export function stopAfter(among: readonly HTMLElement[], step: 1 | -1): HTMLElement | undefined {
  const current = document.activeElement;
  const side = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const ordered = step > 0 ? among : among.toReversed();
  return ordered.find((stop) => (current?.compareDocumentPosition(stop) ?? 0) & side) ?? ordered[0];
}

function setSlider(slider: HTMLInputElement, change: () => void): void {
  change();
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Sideways on a slider or a radio button changes it. Returns whether this was one. */
function adjust(element: Element | null, step: 1 | -1): boolean {
  if (isInput(element, 'range')) {
    setSlider(element, () => (step > 0 ? element.stepUp() : element.stepDown()));
    return true;
  }
  if (!isInput(element, 'radio')) return false;
  const group = stops().filter((stop) => isInput(stop, 'radio') && stop.name === element.name);
  const next = stopAfter(group, step);
  next?.focus();
  next?.click();
  return true;
}

/** The element in which every screen scrolls. */
export function pageScroller(): Element {
  return document.querySelector('#root') ?? document.documentElement;
}

/** Text between one control and the next is scrolled through, not jumped over. */
function scrollTowards(next: HTMLElement, step: 1 | -1): boolean {
  const page = frontDialog()?.firstElementChild ?? pageScroller();
  const room = step > 0 ? page.scrollHeight - page.clientHeight - page.scrollTop : page.scrollTop;
  const { top, bottom } = next.getBoundingClientRect();
  const beyondEdge = step > 0 ? bottom - innerHeight : -top;
  const here = document.activeElement?.getBoundingClientRect().top ?? 0;
  const wrapsRound = (top - here) * step < -SCROLL_STEP;
  if (room < 1 || (beyondEdge < SCROLL_STEP && !wrapsRound)) return false;
  page.scrollBy({ top: step * SCROLL_STEP });
  return true;
}

export function moveFocus(way: Way): void {
  const step = way === 'down' || way === 'right' ? 1 : -1;
  const isSideways = way === 'left' || way === 'right';
  if (isSideways && adjust(document.activeElement, step)) return;
  const next = stopAfter(
    stops().filter((stop) => !isInput(stop, 'radio') || stop.checked),
    step,
  );
  if (next && (isSideways || !scrollTowards(next, step))) next.focus();
}

/** With a single button, a slider is stepped upward and round again. */
export function activate(element: Element | null): void {
  if (isInput(element, 'range')) {
    const isAtTop = element.value === element.max;
    setSlider(element, () => (isAtTop ? element.stepDown(1e6) : element.stepUp()));
  } else if (element instanceof HTMLElement) {
    element.click();
  }
}

/** Presses whatever stands for "back" on the screen or dialog in front. */
export function goBack(): void {
  stops()
    .findLast((stop) => stop.hasAttribute('data-back'))
    ?.click();
}

/** Among buttons that stand as a compass, a direction lights its own. Elsewhere it moves on. */
export function moveTowards(way: Way): void {
  const point = stops().find(({ dataset }) => dataset['way'] === way);
  if (point) point.focus();
  else moveFocus(way);
}
