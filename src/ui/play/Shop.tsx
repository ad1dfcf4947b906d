import {
  useEffect,
  useId,
  useRef,
  useState,
  type MouseEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import type { Build, Choice, ShopWindow, Ware } from '../../core/game';
import type { Words } from '../../core/message';
import type { Run } from '../../scores/run';
import { wordsOfRun } from '../../store/narration';
import { t } from '../../text/translate';
import { Stars } from './PerkList';
import { RivalFigure } from '../rivals/RivalFigure';
import { useAnswering } from './useAnswering';
import './Shop.css';

interface Props {
  run: Run;
  slots: Build['slots'];
  shop: ShopWindow;
  /** Empty for a moment after each pick. */
  offered: readonly Choice[];
  firstButton: RefObject<HTMLButtonElement | null>;
}

function Label({ choice, words }: { choice: Choice; words: Words }): ReactNode {
  const { shelf, kicker, note, stars = 0 } = choice.ware ?? {};
  const [meaning, stake] = words(choice.about).split('\n');
  return (
    <>
      <span className="ware-picture">
        <img src={choice.picture} alt="" />
        <Stars count={stars} />
      </span>
      <span className={shelf === 'held' ? 'unseen' : 'ware-words'}>
        {kicker && <span className="kicker">{words(kicker)}</span>}{' '}
        <b>{words(`choice.${choice.id}`)}</b> <small>{meaning}</small>{' '}
        {stake && <mark>{stake}</mark>} {note && <em>{words(note)}</em>}
      </span>
    </>
  );
}

/** One screen between two levels: a press picks a perk, and a second plays on with it. */
export default function Shop({ run, slots, shop, offered, firstButton }: Props): ReactNode {
  const { choose, onKeyDown } = useAnswering(run);
  const [shown, setShown] = useState(offered);
  if (offered.length > 0 && offered !== shown) setShown(offered);
  const firstWay = useRef<HTMLButtonElement>(null);
  const titleId = useId();
  const words = wordsOfRun(run);
  const on = (shelf: Ware['shelf']): Choice[] => shown.filter(({ ware }) => ware?.shelf === shelf);
  // After a pause, the hand is where it left off.
  const opening = on('offer').find(({ ware }) => ware?.isPicked) ?? shown[0];
  const isStocked = shown.length > 0;
  useEffect(() => {
    if (isStocked) firstButton.current?.focus({ preventScroll: true });
  }, [isStocked, firstButton]);

  function button(choice: Choice): ReactNode {
    const { shelf, isPicked, isBarred } = choice.ware ?? {};
    const index = shown.indexOf(choice);
    function onClick({ detail }: MouseEvent): void {
      if (isBarred) return;
      choose(index);
      // Nothing may scroll away from under a pointer.
      if (shelf === 'offer' || shelf === 'pass')
        firstWay.current?.focus({ preventScroll: detail > 0 });
    }
    return (
      <button
        key={choice.id}
        ref={choice === opening ? firstButton : choice === on('way')[0] ? firstWay : undefined}
        type="button"
        className="button ware"
        data-shelf={shelf}
        data-noted={choice.ware?.note && ''}
        aria-pressed={isPicked}
        aria-disabled={isBarred}
        {...{ onKeyDown, onClick }}
      >
        <Label {...{ choice, words }} />
      </button>
    );
  }

  const held = on('held');
  const marked = held.find(({ ware }) => ware?.isPicked);
  return (
    <section className="shop" aria-labelledby={titleId}>
      <header>
        <img src={shop.picture} alt="" />
        <h2 id={titleId} className="headline">
          {words('shop.title')}
        </h2>
        <dl>
          {shop.figures.map(({ id, value }) => (
            <div key={id}>
              <dt>{words(`readout.${id}`)}</dt>
              <dd>{words(value)}</dd>
            </div>
          ))}
          <RivalFigure run={run} />
        </dl>
      </header>
      <div className="shop-floor">
        <fieldset className="shop-offers" aria-label={words('shop.offers')}>
          {on('offer').map(button)}
        </fieldset>
        <div className="shop-kept">
          {on('pass').map(button)}
          {marked && (
            <>
              <fieldset className="shop-held" aria-label={t('perks')}>
                {held.map(button)}
                {Array.from({ length: slots - held.length }, (_, slot) => (
                  <span key={slot} className="empty-slot" />
                ))}
              </fieldset>
              <p aria-live="polite">
                <b>{words(marked.ware?.note ?? `choice.${marked.id}`)}</b>{' '}
                <small>{words(marked.about)}</small>
              </p>
            </>
          )}
        </div>
        <fieldset className="shop-ways">
          <legend>{words(shop.stake)}</legend>
          {[...on('way'), ...on('exit')].map(button)}
        </fieldset>
      </div>
    </section>
  );
}
