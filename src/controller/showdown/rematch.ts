import { SPACE, type Hand } from '../../core/hand';
import { listenToHands, quarterUnder } from '../../input/devices/hands';
import { controlOf, type PressGate } from '../../input/pressGate';
import { seatOf } from '../../party/showdown';
import type { Showdown } from './showdown';

/** Space and a gamepad also work whichever control has focus, which may lead elsewhere. */
function isForMenus(hand: Hand): boolean {
  const control = controlOf(document.activeElement);
  if (!control) return false;
  return hand === SPACE || (hand.kind === 'pad' && !control.matches('[data-first]'));
}

/** While `podium` is shown, a fresh press of any seat's own button begins the rematch. */
export function listenForRematch(
  showdown: Showdown,
  gate: PressGate,
  podium: Element,
  signal: AbortSignal,
): void {
  gate.noteAppeared(podium);
  const asks = (hand: Hand, event?: Event): boolean =>
    gate.admitsUnaimed(podium, event?.timeStamp) &&
    seatOf(showdown.keeper.table.seats, hand) !== undefined &&
    !isForMenus(hand);

  listenToHands(
    {
      onButton: (hand, isDown, event) => isDown && asks(hand, event) && showdown.begin(),
      onStart: () => undefined,
      onPads: () => undefined,
    },
    signal,
  );

  // A corner acts as its finger lifts, since a finger that scrolls is cancelled instead.
  let finger: number | undefined;
  function onDown(event: PointerEvent): void {
    const isFree = event.button === 0 && !controlOf(event.target);
    const corner: Hand = { kind: 'corner', seat: quarterUnder(event) };
    finger = isFree && asks(corner, event) ? event.pointerId : undefined;
  }
  window.addEventListener('pointerdown', onDown, { signal });
  window.addEventListener(
    'pointerup',
    ({ pointerId }) => pointerId === finger && showdown.begin(),
    {
      signal,
    },
  );
}
