import type { ReactNode } from 'react';
import { chosenMode, extraModes, type Cabinet } from '../../core/cabinet';
import { t, wordsOf, type ShellMessageId } from '../../text/translate';
import { useArcade } from '../context';
import { useArrival } from '../navigation/useArrival';
import { Picker } from '../parts/Picker';
import { IconLabel, type IconName } from '../parts/Icon';
import { Notices } from '../parts/Notices';
import { FullScreenButton, MuteButton } from '../parts/Tools';
import { addressOf } from '../routes';
import { Best } from './Best';
import { Cabinets } from './Cabinets';
import { SwitchHold } from './SwitchHold';
import './MenuScreen.css';

function WaysToPlay({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const remembered = useArcade((arcade) => arcade.settings.difficulties);
  const changeSettings = useArcade((arcade) => arcade.changeSettings);
  const mode = chosenMode(cabinet, remembered);
  const nameOf = (id: string): string => wordsOf(cabinet, id)('name');
  return (
    <div className="ways">
      <a className="button primary" href={addressOf(cabinet, 'play', mode)} data-first>
        <IconLabel name="play">{wordsOf(cabinet)('newGame')}</IconLabel>
      </a>
      {extraModes(cabinet).map(({ id }) => (
        <a key={id} className="button beside" href={addressOf(cabinet, 'play', id)}>
          <IconLabel name="endless">{nameOf(id)}</IconLabel>
        </a>
      ))}
      {cabinet.practiceMode && (
        <a className="button beside" href={addressOf(cabinet, 'practice')}>
          <IconLabel name="target">{t('practice')}</IconLabel>
        </a>
      )}
      {cabinet.difficulties && (
        <Picker
          label={t('menu.difficulty')}
          hidesLabel
          options={cabinet.difficulties.map((id) => ({ id, title: nameOf(id) }))}
          value={mode}
          onChange={(id) => changeSettings({ difficulties: { ...remembered, [cabinet.id]: id } })}
        />
      )}
    </div>
  );
}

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
      <div className="menu-panel">
        <nav aria-label={t('menu.main')}>
          <WaysToPlay cabinet={cabinet} />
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
      <Cabinets current={cabinet} />
      <div className="tools">
        <MuteButton />
        <FullScreenButton />
      </div>
    </main>
  );
}
