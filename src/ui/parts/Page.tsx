import { type ReactNode } from 'react';
import { t } from '../../text/translate';
import { useMenuAddress } from '../context';
import { useArrival } from '../navigation/useArrival';
import { Icon } from './Icon';
import { Notices } from './Notices';

interface Props {
  title: string;
  /** Small words above the title, such as the game's name. */
  kicker?: string;
  /** Where Back and Escape lead, if not to the game's menu. */
  back?: string;
  width?: 'narrow' | 'wide';
  className?: string;
  /** It stands at the far end of the title's row. */
  aside?: ReactNode;
  children: ReactNode;
}

/** The frame of every screen but the menu and the field. */
export function Page(props: Props): ReactNode {
  const { title, kicker, back, width = 'narrow', className = '', aside, children } = props;
  const root = useArrival(kicker ? t('pageTitle.within', { title, kicker }) : title);
  const menu = useMenuAddress();
  return (
    <main className={`page-frame ${className}`} ref={root}>
      <div className={`page panel ${width}`}>
        <header>
          {aside}
          <div>
            {kicker && <p className="kicker">{kicker}</p>}
            <h1 className="headline" tabIndex={-1}>
              {title}
            </h1>
          </div>
          <a className="button round" href={back ?? menu} aria-label={t('back')} data-back>
            <Icon name="back" />
          </a>
        </header>
        <Notices />
        {children}
      </div>
    </main>
  );
}
