import type { ReactNode } from 'react';
import type { Cabinet } from '../../core/cabinet';
import { addressOf } from '../../store/routes';
import { t, wordsOf, type ShellMessageId } from '../../text/translate';
import { useArrival } from '../navigation/useArrival';
import { IconLabel, type IconName } from '../parts/Icon';
import { Notices } from '../parts/Notices';
import { MuteButton } from '../parts/Tools';
import { Host } from '../prizes/Host';
import { Best } from './Best';
import { Doors } from './Doors';
import { NextThingLink } from './NextThingLink';
import { SwitchHold } from './SwitchHold';
import { WaysToPlay } from './WaysToPlay';
import './MenuScreen.css';

export function MenuScreen({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const title = wordsOf(cabinet)('title');
  const root = useArrival(title);
  const links: [ShellMessageId, IconName, string][] = [
    ['highScores', 'trophy', addressOf(cabinet, 'scores')],
    ['rules', 'question', addressOf(cabinet, 'rules')],
    ['settings', 'sliders', '#/settings'],
    ['credits', 'heart', '#/credits'],
    ['exit', 'door', '#/exit'],
  ];

  return (
    <main className="menu" ref={root}>
      <header className="sign" data-long={title.length > 15}>
        <h1>{title}</h1>
        <Best cabinet={cabinet} />
      </header>
      <div className="greeting">
        <NextThingLink cabinet={cabinet} />
        <span className="spotlit">
          <Host cabinet={cabinet} />
        </span>
      </div>
      <div className="menu-panel">
        <nav aria-label={t('menu.main')}>
          <WaysToPlay cabinet={cabinet} />
          <Doors current={cabinet} />
          <div className="quiet-links">
            {links.map(([id, icon, address]) => (
              <a key={id} href={address}>
                <IconLabel name={icon}>{t(id)}</IconLabel>
              </a>
            ))}
          </div>
        </nav>
        <SwitchHold />
        <Notices />
      </div>
      <div className="tools">
        <MuteButton />
      </div>
    </main>
  );
}
