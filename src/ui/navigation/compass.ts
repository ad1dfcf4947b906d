import { moveFocus, type Way } from './focus';

/** Among buttons that stand as a compass, a direction lights its own. Elsewhere it moves on. */
export function moveTowards(way: Way): void {
  const point = document.querySelector<HTMLElement>(`[data-way=${way}]:not([inert] *)`);
  if (point) point.focus();
  else moveFocus(way);
}
