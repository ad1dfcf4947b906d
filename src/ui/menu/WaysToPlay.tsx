import type { ReactNode } from 'react';
import { chosenMode, difficultiesOf, extraModes, type Cabinet } from '../../core/cabinet';
import { runsToContinue } from '../../scores/run';
import { addressOf } from '../../store/routes';
import { t, wordsOf } from '../../text/translate';
import { useArcade } from '../context';
import { IconLabel, type IconName } from '../parts/Icon';
import { Picker } from '../parts/Picker';

/** Each starts a new run. With one to continue, the host's offer is the main button instead. */
export function WaysToPlay({ cabinet }: { cabinet: Cabinet }): ReactNode {
  const remembered = useArcade((arcade) => arcade.settings.difficulties);
  const changeSettings = useArcade((arcade) => arcade.changeSettings);
  const continues = useArcade(({ suspended }) => runsToContinue(suspended, cabinet.id).length > 0);
  const mode = chosenMode(cabinet, remembered);
  const difficulties = difficultiesOf(cabinet);
  const nameOf = (id: string): string => wordsOf(cabinet, id)('name');

  const way = (address: string, icon: IconName, label: string, isMain = false): ReactNode => (
    <a
      key={address}
      className={isMain ? 'button primary' : 'button beside'}
      href={address}
      data-first={isMain || undefined}
      data-one-way={continues || undefined}
    >
      <IconLabel name={icon}>{label}</IconLabel>
    </a>
  );

  return (
    <div className="ways">
      {way(
        addressOf(cabinet, 'play', mode),
        continues ? 'again' : 'play',
        wordsOf(cabinet)('newGame'),
        !continues,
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
    </div>
  );
}
