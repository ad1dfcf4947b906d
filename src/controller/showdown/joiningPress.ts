import { idOf, type Hand } from '../../core/hand';

/**
 * Space, a switch and a gamepad's button also press whichever control has focus. The press that
 * takes a seat does nothing else: this drops the click that it would make.
 */
export class JoiningPress {
  readonly #down = new Set<string>();

  /** The menus may read a gamepad first, so `pollPads` finds out whether it has just joined. */
  listen(pollPads: () => void, signal: AbortSignal): void {
    const onClick = (event: MouseEvent): void => {
      if (event.detail > 0) return;
      pollPads();
      if (this.#down.size === 0) return;
      this.#down.clear();
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    window.addEventListener('click', onClick, { signal, capture: true });
  }

  begin(hand: Hand): void {
    if (hand.kind === 'pad' || idOf(hand) === 'Space') this.#down.add(idOf(hand));
  }

  /** Space clicks as it comes up, which is after this is heard. */
  end(hand: Hand): void {
    if (this.#down.has(idOf(hand))) setTimeout(() => this.#down.delete(idOf(hand)));
  }
}
