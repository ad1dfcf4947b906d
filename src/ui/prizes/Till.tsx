import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useShallow } from 'zustand/shallow';
import { phrase } from '../../audio/notation';
import { canBuy, gamesShowing, outfitOf, owns, type Prize } from '../../career/prizes';
import { ticketBalance } from '../../career/tickets';
import { chosenMode } from '../../core/cabinet';
import { itemAt } from '../../core/lists';
import type { Sound } from '../../core/sound';
import { TUNES } from '../../games/tunes';
import type { Arcade } from '../../store/arcadeStore';
import { addressOf } from '../../store/routes';
import { t } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { IconLabel } from '../parts/Icon';
import { Tickets } from '../parts/Tickets';
import { giverOf } from './giverOf';
import { TryOn } from './TryOn';
import './Till.css';

/** The drawer opens, the bell rings, and there is a little fanfare. */
export const KA_CHING: Sound = {
  notes: [
    ...phrase('noise', 0.05, 'tap tap boom'),
    ...phrase('sine', 0.075, '. . E7 - - -', 0.6),
    ...phrase('square', 0.075, '. . . . C5 E5 G5 C6 . G5 C6 - - -', 0.6),
    ...phrase('triangle', 0.15, '. . C3 G3 . C4 -'),
  ],
};

interface Props {
  prize: Prize;
  /** How many times the player has picked one. Each starts its show again. */
  picks: number;
}

/** A tune plays once through when it is picked, but not when the counter opens at it. */
function useTuneOf({ prize, picks }: Props): void {
  const { sound } = useServices();
  useEffect(() => {
    const tune = TUNES[prize.id];
    if (!tune?.loop || picks === 0) return undefined;
    sound.setMusic({ tune });
    const timer = setTimeout(() => sound.setMusic(null), tune.loop * 1000);
    return () => {
      clearTimeout(timer);
      sound.setMusic(null);
    };
  }, [sound, prize, picks]);
}

/** A new run of the game last visited, if the prize shows there. */
function addressToPlayWith({ slot }: Prize, { visit, settings }: Arcade): string {
  const games = gamesShowing(slot);
  const cabinet = games.includes(visit.cabinet) ? visit.cabinet : itemAt(games, 0);
  return addressOf(cabinet, 'play', chosenMode(cabinet, settings.difficulties));
}

/** Where a prize is tried on, and then got, worn or taken off with one button. */
export function Till({ prize, picks }: Props): ReactNode {
  const { store, sound } = useServices();
  const progress = useArcade((arcade) => arcade.progress);
  const outfit = useArcade(useShallow(outfitOf));
  const [soldAtPick, setSoldAtPick] = useState<number>();
  const playLink = useRef<HTMLAnchorElement>(null);
  const playAddress = useArcade((arcade) => addressToPlayWith(prize, arcade));
  useTuneOf({ prize, picks });
  const name = t({ id: `prize.${prize.id}` });
  const isOwned = owns(progress, prize);
  const isOn = outfit[prize.slot] === prize.id;
  const isJustGot = soldAtPick === picks;
  const isClothing = prize.slot === 'hat' || prize.slot === 'costume';

  function buy(): void {
    const { buyPrize, wearPrize, announce } = store.getState();
    flushSync(() => {
      if (!buyPrize(prize)) return;
      wearPrize(prize, true);
      setSoldAtPick(picks);
      sound.play(KA_CHING);
      const count = ticketBalance(store.getState().progress);
      announce(t('prizes.got', { name, count }));
    });
    playLink.current?.focus();
  }

  function standing(): string | undefined {
    if (isOwned) return t(isOn ? 'prizes.inUse' : 'prizes.yours');
    if (prize.price === undefined) return giverOf(prize)?.line;
    const count = prize.price - ticketBalance(progress);
    return count > 0 ? t('prizes.missing', { count }) : t('prizes.enough');
  }

  return (
    <section className="till" aria-label={t('prizes.till')}>
      <TryOn key={`${picks} ${soldAtPick}`} prize={prize} outfit={outfit} isJustGot={isJustGot} />
      <div className="till-top">
        <div aria-live="polite">
          <h3>{name}</h3>
          <p>{standing()}</p>
        </div>
        {canBuy(progress, prize) && (
          <button type="button" className="button primary" onClick={buy}>
            <span>{t('prizes.get')}</span> <Tickets count={prize.price} />
          </button>
        )}
        {isJustGot && (
          <a className="button primary" href={playAddress} ref={playLink}>
            <IconLabel name="play">{t('mission.play')}</IconLabel>
          </a>
        )}
        {isOwned && !isJustGot && (
          <button
            type="button"
            className="button step"
            onClick={() => store.getState().wearPrize(prize, !isOn)}
          >
            {t(
              isClothing
                ? isOn
                  ? 'prizes.takeOff'
                  : 'prizes.wear'
                : isOn
                  ? 'prizes.putAway'
                  : 'prizes.use',
            )}
          </button>
        )}
      </div>
    </section>
  );
}
