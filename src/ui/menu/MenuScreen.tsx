import type { ReactNode } from 'react';
import { chosenMode, type Cabinet } from '../../core/cabinet';
import { flagship } from '../../games/catalogue';
import { t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { useArrival } from '../navigation/useArrival';
import { Picker } from '../parts/Fields';
import { Notices } from '../parts/Notices';
import { FullScreenButton, MuteButton } from '../parts/Tools';
import { addressOf } from '../routes';
import { Cabinets } from './Cabinets';
import { Extras } from './Extras';
import { SwitchHold } from './SwitchHold';
import './MenuScreen.css';

export function MenuScreen({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const words = wordsOf(cabinet);
  const title = words('title');
  const root = useArrival(title);
  const difficulties = useArcade((arcade) => arcade.settings.difficulties);
  const changeSettings = useArcade((arcade) => arcade.changeSettings);
  const mode = chosenMode(cabinet, difficulties);
  const links = [
    [t('highScores'), addressOf(cabinet, 'scores'), 'wide'],
    [t('rules'), addressOf(cabinet, 'rules')],
    [t('settings'), '#/settings', 'minor'],
    [t('credits'), '#/credits', 'minor'],
    [t('exit'), '#/exit', 'minor'],
  ];

  return (
    <main className="menu" ref={root}>
      <div className="menu-centre">
        <header className="sign" data-long={title.length > 10}>
          <h1>{title}</h1>
          <p>{words('tagline')}</p>
        </header>
        <nav aria-label={t('menu.main')}>
          <a className="button primary" href={addressOf(cabinet, 'play', mode)} data-first>
            {words('newGame')}
          </a>
          {cabinet.difficulties && (
            <Picker
              label={t('menu.difficulty')}
              hidesLabel
              options={cabinet.difficulties.map((id) => ({
                id,
                title: wordsOf(cabinet, id)('name'),
              }))}
              value={mode}
              onChange={(id) =>
                changeSettings({ difficulties: { ...difficulties, [cabinet.id]: id } })
              }
            />
          )}
          {links.map(([label, address, size = '']) => (
            <a key={address} className={`button ${size}`} href={address}>
              {label}
            </a>
          ))}
        </nav>
        <SwitchHold />
        <Notices />
      </div>
      <Extras cabinet={cabinet} />
      <Cabinets current={cabinet} back={cabinet === flagship ? undefined : flagship} />
      <div className="tools">
        <MuteButton />
        <FullScreenButton />
      </div>
    </main>
  );
}
