import { flushSync } from 'react-dom';

const CONTROLS = 'a, button';

/** A press that began on the page's own menu would be lost if that were swapped before it ended. */
async function pressEnded(early: Element): Promise<void> {
  while (early.hasAttribute('data-held')) await new Promise((resolve) => setTimeout(resolve, 20));
}

/** Renders the app in place of the menu that came with the page, and carries over what was done there. */
export async function takeOver(root: Element, render: () => void, wake: () => void): Promise<void> {
  const early = root.querySelector<HTMLElement>('[data-early]');
  if (early) await pressEnded(early);
  const before = [...(early?.querySelectorAll(CONTROLS) ?? [])];
  const focused = document.activeElement;
  flushSync(render);
  if (early?.hasAttribute('data-touched')) wake();

  for (const control of root.querySelectorAll<HTMLElement>(CONTROLS)) {
    const twin = before.find((one) => nameOf(one) === nameOf(control));
    if (twin === focused) control.focus();
    if (twin?.hasAttribute('data-pressed')) control.click();
  }
}

function nameOf(control: Element): string | null {
  return control.getAttribute('href') ?? control.getAttribute('aria-label');
}
