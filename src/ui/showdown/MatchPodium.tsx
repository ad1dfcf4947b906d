import { useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { listenForRematch } from '../../controller/showdown/rematch';
import type { Showdown } from '../../controller/showdown/showdown';
import { itemAt } from '../../core/lists';
import { SEAT_CHARACTERS, SEAT_LOOKS } from '../../games/showdownEntry';
import { placed } from '../../party/places';
import { isBot } from '../../party/showdown';
import { listOf, t } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { variables } from '../party/lookups';
import { PodiumScene, type Finisher } from '../party/PodiumScene';

/** Says that a player's own button begins the rematch, and listens for it. */
function RematchHint({ showdown }: { showdown: Showdown }): ReactNode {
  const { gate } = useServices();
  const device = useArcade((arcade) => arcade.device);
  const hint = useRef<HTMLParagraphElement>(null);

  useEffect(() => {
    const listening = new AbortController();
    if (hint.current) listenForRematch(showdown, gate, hint.current, listening.signal);
    return () => listening.abort();
  }, [showdown, gate]);

  return (
    <p ref={hint} className="podium-hint outlined">
      {t('seats.rematch', { device })}
    </p>
  );
}

export function MatchPodium({
  showdown,
  notice,
}: {
  showdown: Showdown;
  notice: ReactNode;
}): ReactNode {
  const standings = useArcade(({ report }) => report?.status.seats) ?? [];
  const seats = useStore(showdown.keeper.store, ({ table }) => table.seats);
  // Whoever was seated by a stray key at the very end is not among them.
  const seated = standings.filter(({ seat }) => seats[seat]);
  const finishers = placed(seated, ({ score }) => [score]).map(
    ({ seat, score, place }): Finisher => ({
      player: { name: '', character: itemAt(SEAT_CHARACTERS, seat) },
      colour: variables({ '--player': itemAt(SEAT_LOOKS, seat).shade }),
      place,
      record: listOf([isBot(seats[seat]) && t('seat.bot'), t('seats.stars', { stars: score })]),
    }),
  );
  return (
    <PodiumScene
      {...{ finishers, notice }}
      hint={seats.some((seat) => seat?.hand) && <RematchHint showdown={showdown} />}
      rematch={() => showdown.begin()}
      backToLobby={() => showdown.backToLobby()}
    />
  );
}
