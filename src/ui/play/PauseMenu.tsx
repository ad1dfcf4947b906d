import { useId, type ComponentProps, type ReactNode } from 'react';
import { wordsOfRun } from '../../store/narration';
import { t } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { Dialog } from '../parts/Dialog';
import { IconLabel, type IconName } from '../parts/Icon';
import { FullScreenButton, MuteButton } from '../parts/Tools';
import { placeOf, Readouts } from '../stage/Readouts';
import { LeavingNote } from './LeavingNote';
import './PauseMenu.css';

interface ButtonProps extends ComponentProps<'button'> {
  icon: IconName;
  children: string;
}

export function PauseButton({ icon, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className="button" {...rest}>
      <IconLabel name={icon}>{children}</IconLabel>
    </button>
  );
}

/** The figures that a phone's scoreboard has no room for. */
function OtherFigures(): ReactNode {
  const run = useArcade((arcade) => arcade.run);
  const all = useArcade(({ report }) => report?.status.readouts);
  const rest = all?.filter((readout) => placeOf(readout, all) === 'rest') ?? [];
  return run && rest.length > 0 && <Readouts readouts={rest} words={wordsOfRun(run)} />;
}

interface Props {
  /** The buttons after Resume and Exit. */
  children: ReactNode;
  /** What ending the run would cost. */
  cost: ReactNode;
  more?: ReactNode;
  tool?: ReactNode;
  focusesResume?: boolean;
  /** Several play at once, so the other hands may still be pressing as it opens. */
  isShared?: boolean;
}

/** What every pause has. */
export function PauseMenu(props: Props): ReactNode {
  const { children, cost, more, tool, focusesResume = true, isShared } = props;
  const { controller } = useServices();
  const noteId = useId();
  return (
    <Dialog title={t('pause.title')} className="pause" isAsked={!isShared || undefined}>
      <div className="pause-buttons">
        <PauseButton
          icon="play"
          className="button primary"
          data-first={focusesResume || undefined}
          data-back
          onClick={() => controller.session?.resume()}
        >
          {t('pause.resume')}
        </PauseButton>
        <PauseButton icon="door" aria-describedby={noteId} onClick={() => controller.leave()}>
          {t('exit')}
        </PauseButton>
        {children}
      </div>
      <p>
        <LeavingNote id={noteId} /> {cost}
      </p>
      {more}
      <div className="actions">
        <OtherFigures />
        <MuteButton />
        <FullScreenButton />
        {tool}
      </div>
    </Dialog>
  );
}
