import type { ReactNode } from 'react';
import type { Guest } from '../../core/playStyle';
import { LONGEST_PLAYER_NAME, type Player } from '../../party/match';
import { cleanName } from '../../storage/names';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { AssistFields } from '../parts/AssistFields';
import { Dialog } from '../parts/Dialog';
import { DoneButton } from '../parts/DoneButton';
import { NameField } from '../parts/NameField';
import { Picker } from '../parts/Picker';
import { PlayerName } from '../parts/PlayerName';
import { characterOf, nameOf } from './lookups';

const DEVICES = ['any', 'mouse', 'touch', 'keyboard', 'gamepad'] as const;

/** One player's name, device, speed and assists. */
export function PlayerDialog({
  player,
  onClose,
}: {
  player: Player;
  onClose: () => void;
}): ReactNode {
  const { name, assists } = player;
  const changePlayer = useArcade((arcade) => arcade.changePlayer);
  const rename = (typed: string): void =>
    changePlayer({ ...player, name: cleanName(typed.slice(0, LONGEST_PLAYER_NAME)) });
  const change = (changes: Partial<Guest>): void =>
    changePlayer({ ...player, assists: { ...assists, ...changes } });

  return (
    <Dialog
      title={<PlayerName name={nameOf(player)} />}
      pictures={[characterOf(player).picture]}
      className="party-dialog"
    >
      <div className="scrolls">
        <NameField name={name} longest={LONGEST_PLAYER_NAME} onChange={rename} alwaysSpells />
        <div className="card">
          <AssistFields
            assists={assists}
            hints={{
              waitForMe: t('settings.waitForMe.hint'),
              oneSwitch: t('party.oneSwitch.hint'),
            }}
            onChange={change}
          />
        </div>
        {!assists.oneSwitch && (
          <Picker
            label={t('party.device')}
            options={DEVICES.map((id) => ({
              id,
              title: t(id === 'any' ? 'party.device.any' : `device.${id}`),
            }))}
            value={assists.device ?? 'any'}
            onChange={(device) => change({ device: device === 'any' ? undefined : device })}
          />
        )}
        <small>{t('party.ownAssists')}</small>
      </div>
      <DoneButton onClick={onClose} />
    </Dialog>
  );
}
