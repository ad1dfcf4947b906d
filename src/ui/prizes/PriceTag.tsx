import type { ReactNode } from 'react';
import { canBuy, outfitOf, owns, type Prize } from '../../career/prizes';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { Icon } from '../parts/Icon';
import { Tickets } from '../parts/Tickets';
import { giverOf } from './giverOf';

/** What hangs from the shelf under a prize: its price, who gives it, or that it is the player's. */
export function PriceTag({ prize }: { prize: Prize }): ReactNode {
  const progress = useArcade((arcade) => arcade.progress);
  const isOn = useArcade((arcade) => outfitOf(arcade)[prize.slot] === prize.id);
  if (owns(progress, prize))
    return (
      <span className="price-tag" data-tag={isOn ? 'worn' : 'owned'}>
        <Icon name={isOn ? 'heart' : 'tick'} />
        <span className="unseen">{t(isOn ? 'prizes.inUse' : 'prizes.yours')}</span>
      </span>
    );
  if (prize.price !== undefined)
    return (
      <span className="price-tag" data-tag={canBuy(progress, prize) ? 'affordable' : 'dear'}>
        <Tickets count={prize.price} />
      </span>
    );
  const giver = giverOf(prize);
  return (
    <span className="price-tag" data-tag="rival">
      <Icon name="flag" />
      <img src={giver?.picture} alt="" />
      <span className="unseen">{giver?.line}</span>
    </span>
  );
}
