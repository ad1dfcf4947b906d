// Sent to the page by the scripts that drive Firefox and WebKit, so each stands alone.

/** In the page: lets time pass until one of these kinds is in the clear, or play stops. */
export function nextTarget(kinds) {
  for (let frames = 0; frames < 5000; frames++) {
    window.clock.frame(100);
    const { phase, field, things } = window.arcade.scene();
    if (phase === 'between' || phase === 'over') return null;
    const target = things.find(
      ({ id, kind, x, y, radius }) =>
        kinds.includes(kind) &&
        Math.abs(x - field.x - field.width / 2) < field.width / 2 - radius / 2 &&
        Math.abs(y - field.y - field.height / 2) < field.height / 2 - radius &&
        things.every(
          (other) => other.id === id || Math.hypot(other.x - x, other.y - y) > other.radius + 3,
        ),
    );
    if (target && phase === 'playing') return target;
  }
  throw new Error(`Play is stuck in the phase ${window.arcade.scene().phase}.`);
}

/** In the page: lets time pass until the phase is reached, and then a little longer. */
export async function reach(phase, milliseconds = 0) {
  for (let frames = 0; window.arcade.scene().phase !== phase; frames++) {
    if (frames > 5000) throw new Error(`The phase ${phase} never came.`);
    if (window.arcade.scene().isLoading) await window.clock.whenLoaded();
    window.clock.frame(100);
  }
  for (let left = milliseconds; left > 0; left -= 50) window.clock.frame(50);
  return window.arcade.scene();
}

/** In the page: the middle of the link or button with these words, once it takes presses. */
export function findControl(words) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const control = [...scope.querySelectorAll('a, button')].find(
    (element) =>
      (element.ariaLabel ?? element.textContent.trim()) === words &&
      element.ariaDisabled !== 'true',
  );
  if (!control) return null;
  for (const animation of document.getAnimations()) animation.finish();
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** In the page: from now on, lists errors and breaches of the policy in `window.faults`. */
export function collectFaults() {
  window.faults = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
    window.addEventListener(type, (event) =>
      window.faults.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`),
    );
  }
}
