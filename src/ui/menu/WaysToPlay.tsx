import type { ReactNode } from 'react';
import { chosenMode, difficultiesOf, extraModes, type Cabinet } from '../../core/cabinet';
import { runsToContinue } from '../../scores/run';
import { addressOf } from '../../store/routes';
import { t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { Icon, IconLabel, type IconName } from '../parts/Icon';
import { Picker } from '../parts/Picker';
import { describeWhereabouts } from '../play/whereabouts';
import { LaterStarts } from './LaterStarts';
import './WaysToPlay.css';

/** The main button continues the game's latest run, or else starts one. */
export function WaysToPlay({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const remembered = useArcade((arcade) => arcade.settings.difficulties);
  const changeSettings = useArcade((arcade) => arcade.changeSettings);
  const today = useArcade((arcade) => arcade.today);
  const [latest] = runsToContinue(
    useArcade((arcade) => arcade.suspended),
    cabinet.id,
  );
  const mode = chosenMode(cabinet, remembered);
  const difficulties = difficultiesOf(cabinet);
  const nameOf = (id: string): string => wordsOf(cabinet, id)('name');

  const way = (address: string, icon: IconName, label: string, isMain = false): ReactNode => (
    <a
      key={address}
      className={isMain ? 'button primary' : 'button beside'}
      href={address}
      data-first={isMain || undefined}
      data-one-way={latest && ''}
    >
      <IconLabel name={icon}>{label}</IconLabel>
    </a>
  );

  return (
    <div className="ways" data-continues={latest && ''}>
      {latest && (
        <a
          className="button primary continue"
          href={addressOf(cabinet, 'run', latest.id)}
          data-first
        >
          <Icon name="play" />
          <span>
            <span>{t('continue')}</span>{' '}
            <small>{describeWhereabouts(cabinet, latest, latest.whereabouts, today)}</small>
          </span>
        </a>
      )}
      {way(
        addressOf(cabinet, 'play', mode),
        latest ? 'again' : 'play',
        wordsOf(cabinet)('newGame'),
        !latest,
      )}
      {extraModes(cabinet).map(({ id }) =>
        way(addressOf(cabinet, 'play', id), 'endless', nameOf(id)),
      )}
      {cabinet.rounds && way(addressOf(cabinet, 'practice'), 'target', t('practice'))}
      {difficulties.length > 0 && (
        <Picker
          label={t('menu.difficulty')}
          hidesLabel
          options={difficulties.map((id) => ({ id, title: nameOf(id) }))}
          value={mode}
          onChange={(id) => changeSettings({ difficulties: { ...remembered, [cabinet.id]: id } })}
        />
      )}
      {extraModes(cabinet).map(({ id }) => (
        <LaterStarts key={id} cabinet={cabinet} mode={id} isOneWay={Boolean(latest)} />
      ))}
    </div>
  );
}
