import { onlyCabinet } from '../games/catalogue';
import { isUntimed } from '../storage/settings';
import { isTurnOf, turnRun } from './requests';
import type { Router } from './router';
import type { RunHost } from './runHost';
import type { RunSlot } from './runSlot';

/** A party has one turn in play at a time, and a game shown alone has a party of its own. */
const TURN_ID = onlyCabinet ? `turn-${onlyCabinet.id}` : 'turn';

/** Puts a party's turns on the screen. They have no address, and leave the owner's saves alone. */
export class Turns {
  readonly #slot: RunSlot;
  readonly #host: RunHost;

  constructor(slot: RunSlot, router: Router) {
    this.#slot = slot;
    this.#host = {
      // A turn counts from when it is on screen, until its player has seen how it went.
      keepsThroughout: true,
      leave: () => (slot.current?.session ? router.leave() : slot.close()),
      quit: () => slot.current?.session?.pause(),
      onChangeElsewhere(run, isLost) {
        if (isLost || !isTurnOf(slot.arcade.match, run)) slot.close();
      },
      // In Hot potato the next card tells how the round went.
      onResultDue: () => slot.arcade.match?.format === 'potato' && this.end(),
    };
  }

  /** Begins the match's next turn, or carries on the one that has begun. */
  take(): void {
    const slot = this.#slot;
    const { match, endTurn, findSuspended, dropSuspended, now } = slot.arcade;
    if (match?.inPlay) {
      const found = findSuspended(TURN_ID);
      if (typeof found === 'object' && isTurnOf(match, found))
        slot.carryOn(this.#host, found, { startsAtOnce: true });
      else endTurn(true);
      return;
    }
    const request = match && turnRun(match);
    if (!request) return;
    slot.close();
    // An earlier turn may have left a record.
    dropSuspended(TURN_ID);
    const run = { ...request, id: TURN_ID, playedAt: now(), untimed: isUntimed(request.assists) };
    slot.open(this.#host, run, { startsAtOnce: true });
  }

  end(): void {
    const keeper = this.#slot.current?.keeper;
    const isOurs = keeper?.isLost === false;
    keeper?.giveUp();
    if (isOurs) this.#slot.arcade.endTurn();
    this.#slot.close();
  }
}
