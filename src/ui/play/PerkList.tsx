import type { ReactNode } from 'react';
import type { PerkInfo } from '../../core/game';
import type { Words } from '../../core/message';
import { t } from '../../text/translate';
import './PerkList.css';

/** A perk's level. One star goes without saying. */
export function Stars({ count }: { count: number }): ReactNode {
  if (count < 2) return null;
  return (
    <span className="perk-stars">
      {Array.from({ length: count }, (_, index) => (
        <i key={index} />
      ))}
      <span className="unseen">{t('perks.stars', { count })}</span>
    </span>
  );
}

interface Props {
  perks: readonly PerkInfo[];
  words: Words;
}

/** A build at a glance. */
export function PerkRow({ perks, words }: Props): ReactNode {
  if (perks.length === 0) return null;
  return (
    <ul className="perk-row" aria-label={t('perks')}>
      {perks.map(({ id, stars, picture }) => (
        <li key={id} className="ware-picture">
          <img src={picture} alt={words(`choice.${id}`)} />
          <Stars count={stars} />
        </li>
      ))}
    </ul>
  );
}

export function PerkList({ perks, words }: Props): ReactNode {
  if (perks.length === 0) return null;
  return (
    <details className="perk-list">
      <summary>{t('perks')}</summary>
      <ul>
        {perks.map(({ id, about, stars, picture }) => (
          <li key={id}>
            <span className="ware-picture">
              <img src={picture} alt="" />
              <Stars count={stars} />
            </span>
            <p>
              <b>{words(`choice.${id}`)}</b> <small>{words(about)}</small>
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}
