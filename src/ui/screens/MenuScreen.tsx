import type { ReactNode } from 'react';
import { modeOf, type GameInfo } from '../../core/info';
import { flagship } from '../../games/catalogue';
import { useArcade } from '../context';
import { useArrival } from '../navigation/useArrival';
import { Picker } from '../parts/Fields';
import { Notices } from '../parts/Notices';
import { FullScreenButton, MuteButton } from '../parts/Tools';
import { addressOf } from '../routes';
import { Cabinets } from './Cabinets';
import { Extras } from './Extras';
import { SwitchHold } from './SwitchHold';

export function MenuScreen({ info }: { info: GameInfo }): ReactNode {
  const root = useArrival(info.title);
  const difficulties = useArcade((arcade) => arcade.settings.difficulties);
  const changeSettings = useArcade((arcade) => arcade.changeSettings);
  const mode = modeOf(info, difficulties[info.id]) ?? info.modes[0];
  const links = [
    ['High Scores', addressOf(info, 'scores')],
    ['Rules', addressOf(info, 'rules')],
    ['Settings', '#/settings'],
    ['Credits', '#/credits'],
    ['Exit', '#/exit'],
  ];

  return (
    <main className="menu" ref={root}>
      <div className="menu-centre">
        <header className="sign" data-long={info.title.length > 10}>
          <h1>{info.title}</h1>
          <p>{info.tagline}</p>
        </header>
        <nav aria-label="Main menu">
          <a className="button primary" href={addressOf(info, 'play', mode.id)} data-first>
            {info.labels.start}
          </a>
          {info.modesAreDifficulties && (
            <Picker
              label="Difficulty"
              hidesLabel
              options={info.modes}
              value={mode.id}
              onChange={(id) =>
                changeSettings({ difficulties: { ...difficulties, [info.id]: id } })
              }
            />
          )}
          {links.map(([label, address]) => (
            <a key={label} className="button" href={address}>
              {label}
            </a>
          ))}
        </nav>
        <SwitchHold />
        <Notices />
      </div>
      <Extras info={info} />
      <Cabinets current={info} back={info === flagship.info ? undefined : flagship.info} />
      <div className="tools">
        <MuteButton />
        <FullScreenButton />
      </div>
    </main>
  );
}
