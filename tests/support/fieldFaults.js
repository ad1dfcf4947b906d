/**
 * Runs in the page. Says if the field is under `leastShare` of the window's width, and lists what
 * a press that just misses it would land on. Beyond the window, that is another program or page.
 */
export function fieldFaults({ leastShare = 0 }) {
  const NEAR = 15.5;
  const area = document.querySelector('.field-area');
  if (!area?.checkVisibility({ visibilityProperty: true })) return [];
  const shape = Number(getComputedStyle(area).getPropertyValue('--shape'));
  const room = area.getBoundingClientRect();
  const width = Math.min(room.width, room.height * shape);
  const height = width / shape;
  const x = room.x + (room.width - width) / 2;
  const y = room.y + (room.height - height) / 2;
  const faults = width < leastShare * innerWidth ? [`the field is ${width} px wide`] : [];
  // In Showdown nobody aims at the field.
  if (area.tabIndex < 0 || area.closest('.match-stage') || document.querySelector('dialog'))
    return faults;

  if (Math.min(x, y, innerWidth - x - width, innerHeight - y - height) < NEAR)
    faults.push('a near miss leaves the window');
  // A question on the field stops play, and is there to be pressed.
  for (const control of document.querySelectorAll(':is(a, button, input):not(.overlay *)')) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const distance = Math.hypot(
      Math.max(0, left - x - width, x - right),
      Math.max(0, top - y - height, y - bottom),
    );
    if (distance < NEAR && control.checkVisibility({ visibilityProperty: true }))
      faults.push(`a near miss presses "${control.ariaLabel ?? control.textContent}"`);
  }
  return faults;
}
