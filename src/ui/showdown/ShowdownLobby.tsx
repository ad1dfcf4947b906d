import { useId, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Showdown } from '../../controller/showdown/showdown';
import { FEWEST_PLAYERS, FORMATS } from '../../party/match';
import { BOT_SKILLS, countOf, SPEEDS } from '../../party/showdown';
import { nextTurn } from '../../party/turns';
import { PARTY } from '../../store/routes';
import { t } from '../../text/translate';
import { useArcade } from '../context';
import { Dialog } from '../parts/Dialog';
import { DoneButton } from '../parts/DoneButton';
import { Slider, Toggle } from '../parts/Fields';
import { Picker } from '../parts/Picker';
import { Scene } from '../party/Scene';
import { Seats } from './Seats';
import './ShowdownLobby.css';

function OptionsDialog({
  showdown,
  onClose,
}: {
  showdown: Showdown;
  onClose: () => void;
}): ReactNode {
  const table = useStore(showdown.keeper.store, (kept) => kept.table);
  return (
    <Dialog title={t('party.options')} className="party-dialog">
      <div className="scrolls">
        <Slider
          label={t('settings.speed')}
          range={SPEEDS}
          value={table.speed}
          show={(speed) => t('percent', { amount: speed })}
          onChange={(speed) => showdown.change({ speed })}
        />
        <Toggle
          label={t('seats.byEar')}
          hint={t('seats.byEar.hint')}
          value={table.isByEar}
          onChange={(isByEar) => showdown.change({ isByEar })}
        />
        <Picker
          label={t('seats.bots')}
          options={BOT_SKILLS.map((id) => ({ id, title: t(`seats.bots.${id}`) }))}
          value={table.botSkill}
          onChange={(botSkill) => showdown.change({ botSkill })}
        />
      </div>
      <div className="actions">
        <DoneButton onClick={onClose} />
      </div>
    </Dialog>
  );
}

/** Each leads to its own lobby, or to the match of turns that is under way. */
function WaysByTurns(): ReactNode {
  const changeLobby = useArcade((arcade) => arcade.changeLobby);
  const backToLobby = useArcade((arcade) => arcade.backToLobby);
  const isOver = useArcade(({ match }) => match !== null && !nextTurn(match));
  return (
    <nav className="actions" aria-label={t('seats.byTurns')}>
      {FORMATS.map((format) => (
        <a
          key={format}
          className="button small beside"
          href={PARTY}
          data-one-way
          onClick={() => {
            if (isOver) backToLobby();
            changeLobby({ format });
          }}
        >
          {t(`party.${format}`)}
        </a>
      ))}
    </nav>
  );
}

export function ShowdownLobby({
  showdown,
  notice,
}: {
  showdown: Showdown;
  notice: ReactNode;
}): ReactNode {
  const count = useStore(showdown.keeper.store, ({ table }) => countOf(table.seats));
  const device = useArcade((arcade) => arcade.device);
  const [showsOptions, setShowsOptions] = useState(false);
  const hintId = useId();
  return (
    <Scene title={t('seats.title')} className="showdown-lobby" notice={notice}>
      <header>
        <h1 className="headline" tabIndex={-1}>
          {t('seats.title')}
        </h1>
        <p className="outlined" id={hintId}>
          {t('seats.join', { device })}
        </p>
      </header>
      <Seats showdown={showdown} />
      <div className="showdown-plan">
        <button
          type="button"
          className="button primary"
          data-first
          aria-disabled={count === 0}
          aria-describedby={hintId}
          onClick={() => showdown.begin()}
        >
          {t(count > 0 && count < FEWEST_PLAYERS ? 'seats.beginAlone' : 'seats.begin')}
        </button>
        <button type="button" className="button small" onClick={() => setShowsOptions(true)}>
          {t('party.options')}
        </button>
        <WaysByTurns />
      </div>
      {showsOptions && <OptionsDialog showdown={showdown} onClose={() => setShowsOptions(false)} />}
    </Scene>
  );
}
