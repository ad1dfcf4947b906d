import { useId, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import {
  gamesShowing,
  nextPrize,
  outfitOf,
  owns,
  prizesOnShow,
  prizeWonBy,
  type Prize,
} from '../../career/prizes';
import { itemAt } from '../../core/lists';
import { SLOTS } from '../../core/outfit';
import { listOf, t, wordsOf } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { visitingRun } from '../counter/visitingRun';
import { PriceTag } from './PriceTag';
import { PrizePicture } from './PrizePicture';
import { Till } from './Till';
import './PrizeShelves.css';

/** Every shelf fills the same case. */
function crowdingOf({ length }: readonly Prize[]): 'few' | 'some' | 'many' {
  if (length > 6) return 'many';
  return length > 4 ? 'some' : 'few';
}

/** One shelf is open at a time, so that a gamepad has three stops: the shelf, the prize and the till. */
export default function PrizeShelves(): ReactNode {
  const { store } = useServices();
  const progress = useArcade((arcade) => arcade.progress);
  const oneSwitch = useArcade(({ settings }) => settings.oneSwitch);
  const prizes = prizesOnShow(progress);
  const from = visitingRun();
  const [{ prize: picked, picks }, setPick] = useState(() => ({
    prize: (from && prizeWonBy(progress, from.id)) ?? nextPrize(progress) ?? itemAt(prizes, 0),
    picks: 0,
  }));
  const name = useId();
  const root = useRef<HTMLDivElement>(null);
  const shelves = SLOTS.map((slot) => prizes.filter((one) => one.slot === slot)).filter(
    ({ length }) => length > 0,
  );
  const shelf = prizes.filter(({ slot }) => slot === picked.slot);
  const games = gamesShowing(picked.slot).map((cabinet) => wordsOf(cabinet)('title'));

  /** A switch is taken on to the `next` step, since a lap of the shelves is long. */
  function pick(prize: Prize, next: string): void {
    flushSync(() => setPick({ prize, picks: picks + 1 }));
    root.current?.querySelector('.till')?.scrollIntoView({ block: 'nearest' });
    if (oneSwitch) root.current?.querySelector<HTMLElement>(next)?.focus();
  }

  function open(all: readonly Prize[]): void {
    const worn = outfitOf(store.getState());
    const first =
      all.find(({ id, slot }) => worn[slot] === id) ?? all.find((one) => !owns(progress, one));
    pick(first ?? itemAt(all, 0), '.prize-case input');
  }

  return (
    <div className="prize-shelves" ref={root}>
      <fieldset className="shelf-signs">
        <legend className="unseen">{t('prizes.shelf')}</legend>
        <div>
          {shelves.map((all) => {
            const sample = itemAt(all, 0);
            return (
              <label
                key={sample.slot}
                title={t(`slot.${sample.slot}`)}
                data-picked={sample.slot === picked.slot || undefined}
              >
                <input
                  type="radio"
                  name={`${name}shelf`}
                  aria-label={t(`slot.${sample.slot}`)}
                  checked={sample.slot === picked.slot}
                  readOnly
                  onClick={() => open(all)}
                />
                <PrizePicture prize={sample} />
              </label>
            );
          })}
        </div>
      </fieldset>
      <header>
        <h2 id={name}>{t(`slot.${picked.slot}`)}</h2>
        <small id={`${name}where`}>{t('prizes.where', { games: listOf(games) })}</small>
      </header>
      <div
        key={picked.slot}
        className="prize-case"
        role="radiogroup"
        aria-labelledby={name}
        aria-describedby={`${name}where`}
        data-crowding={crowdingOf(shelf)}
      >
        {shelf.map((prize) => (
          <label key={prize.id} data-picked={prize === picked || undefined}>
            <input
              type="radio"
              name={`${name}prize`}
              checked={prize === picked}
              readOnly
              onClick={() => pick(prize, '.till .button')}
            />
            <PrizePicture prize={prize} />
            <span className="unseen">{t({ id: `prize.${prize.id}` })}</span>{' '}
            <PriceTag prize={prize} />
          </label>
        ))}
      </div>
      <Till prize={picked} picks={picks} />
    </div>
  );
}
