import { useId, useState, type ReactNode } from 'react';
import { isComposing } from '../../input/keyBindings';
import type { SavedRun } from '../../scores/savedRun';
import { LONGEST_NAME } from '../../storage/names';
import { t } from '../../text/translate';
import { useArcade } from '../context';

export function NameField({ run }: { run: SavedRun }): ReactNode {
  const id = useId();
  // The remembered name can change in another tab; this run's does not.
  const [name, setName] = useState(run.name);
  const nameRun = useArcade((arcade) => arcade.nameRun);
  return (
    <div className="name-field">
      <label htmlFor={id}>{t('result.name')}</label>
      <input
        id={id}
        type="text"
        dir="auto"
        autoComplete="off"
        placeholder={t('result.name.optional')}
        maxLength={LONGEST_NAME}
        value={name}
        onChange={({ target }) => {
          setName(target.value);
          nameRun(target.value);
        }}
        translate="no"
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return;
          event.preventDefault();
          event.currentTarget
            .closest('dialog')
            ?.querySelector<HTMLElement>('[data-first]')
            ?.focus();
        }}
      />
    </div>
  );
}
