import { type CSSProperties, type ReactNode } from 'react';
import type { WriteFailure } from '../../storage/safeStorage';
import { t } from '../../text/translate';
import { useArcade, useMenuAddress } from '../context';
import { useArrival } from '../navigation/useArrival';
import { Icon } from '../parts/Icon';
import './Scene.css';

interface Keeping {
  failure: WriteFailure | null;
  discardDamaged: () => void;
}

/** Says so if the match is not being stored. */
export function NotKept({ failure, discardDamaged }: Keeping): ReactNode {
  if (!failure) return null;
  return (
    <p className="notice">
      <span>{t(`party.notKept.${failure}`)}</span>{' '}
      {failure === 'damaged' && (
        <button type="button" className="button small" onClick={discardDamaged}>
          {t('party.discard')}
        </button>
      )}
    </p>
  );
}

function TurnsNotKept(): ReactNode {
  const failure = useArcade((arcade) => arcade.partyFailure);
  const discardDamaged = useArcade((arcade) => arcade.discardDamagedParty);
  return <NotKept {...{ failure, discardDamaged }} />;
}

interface Props {
  title: string;
  className: string;
  style?: CSSProperties;
  /** In place of the one about a match of turns. */
  notice?: ReactNode;
  children: ReactNode;
}

/** The frame of a party's screens: the whole window, under rays of one colour. */
export function Scene({ title, className, style, notice, children }: Props): ReactNode {
  const root = useArrival(title);
  const menu = useMenuAddress();
  return (
    <main className="party" ref={root} style={style}>
      <div className="party-rays" />
      <div className={`party-scene ${className}`}>{children}</div>
      {notice ?? <TurnsNotKept />}
      <a className="button round" href={menu} aria-label={t('back')} data-back>
        <Icon name="back" />
      </a>
    </main>
  );
}
