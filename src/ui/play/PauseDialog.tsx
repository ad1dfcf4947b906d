import { useId, useState, type ReactNode } from 'react';
import type { Status } from '../../core/game';
import { message, points, type Message } from '../../core/message';
import { whereaboutsOf, type Run } from '../../scores/run';
import { wordsOfRun } from '../../store/narration';
import { t } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { Fetched } from '../errors/Fetched';
import { RunMissions } from '../missions/RunMissions';
import { Dialog } from '../parts/Dialog';
import { DoneButton } from '../parts/DoneButton';
import { onDemand } from '../parts/onDemand';
import { PauseButton, PauseMenu } from './PauseMenu';
import { PerkList } from './PerkList';
import { SkipLesson } from './SkipLesson';
import { useDialogKeys } from './useDialogKeys';
import { describeWhereabouts } from './whereabouts';

const SettingsForm = onDemand(() => import('../settings/SettingsForm'));

interface Props {
  run: Run;
  status: Status;
}

function costOfGivingUp(status: Status): Message | undefined {
  if (status.stakes?.costOfLeaving) return status.stakes.costOfLeaving;
  // A level that cannot be passed is played out on the way, so it loses nothing.
  const unsaved = status.stakes?.lostCause ? 0 : status.total - (status.result?.score ?? 0);
  return unsaved > 0 ? message('pause.unsaved', { score: points(unsaved) }) : undefined;
}

function SettingsDialog({ onDone }: { onDone: () => void }): ReactNode {
  return (
    <Dialog title={t('settings')} className="roomy" isAsked>
      <div className="scrolls">
        <Fetched name={t('settings')}>
          <SettingsForm />
        </Fetched>
      </div>
      <div className="actions">
        <DoneButton onClick={onDone} />
      </div>
    </Dialog>
  );
}

/** A new run was asked for, but its mode has this one to continue. */
function MakeWayDialog({ run, status, wanted }: Props & { wanted: string }): ReactNode {
  const { controller } = useServices();
  const today = useArcade((arcade) => arcade.today);
  const textId = useId();
  const words = wordsOfRun(run);
  const cost = costOfGivingUp(status);
  const kept = status.result?.score ?? 0;
  return (
    <Dialog title={t('makeWay.title')} className="pause">
      <p id={textId}>
        <b>{describeWhereabouts(run.cabinet, run, whereaboutsOf(status), today)}</b>{' '}
        <small>
          {cost
            ? words(cost)
            : words(kept > 0 ? 'makeWay.keeps' : 'makeWay.ends', { score: points(kept) })}
        </small>
      </p>
      <div className="actions stacked">
        <PauseButton
          icon="play"
          className="button primary"
          data-first
          aria-describedby={textId}
          onClick={() => controller.session?.resume()}
        >
          {t('continue')}
        </PauseButton>
        <PauseButton icon="again" aria-describedby={textId} onClick={() => controller.restart()}>
          {t('makeWay.new', { wanted })}
        </PauseButton>
        <PauseButton icon="back" data-back onClick={() => controller.leave()}>
          {t('back')}
        </PauseButton>
      </div>
    </Dialog>
  );
}

export function PauseDialog({ run, status }: Props): ReactNode {
  const [showing, setShowing] = useState<'menu' | 'settings' | 'menuAgain'>('menu');
  const { controller } = useServices();
  const wanted = useArcade((arcade) => arcade.wanted?.kind);
  const cost = costOfGivingUp(status);
  const costId = useId();
  const onResume = (): void => controller.session?.resume();
  const hasKeys = showing !== 'settings' && !wanted;
  useDialogKeys(run, hasKeys ? { pause: onResume, quit: () => controller.quit() } : {});

  if (wanted) return <MakeWayDialog {...{ run, status, wanted }} />;
  if (showing === 'settings') return <SettingsDialog onDone={() => setShowing('menuAgain')} />;
  return (
    <PauseMenu
      cost={cost && <small id={costId}>{wordsOfRun(run)(cost)}</small>}
      more={
        <>
          <RunMissions run={run} counts={status.counts} />
          {status.build && <PerkList perks={status.build.perks} words={wordsOfRun(run)} />}
        </>
      }
      tool={<SkipLesson />}
      focusesResume={showing === 'menu'}
    >
      <PauseButton icon="sliders" data-first onClick={() => setShowing('settings')}>
        {t('settings')}
      </PauseButton>
      <PauseButton
        icon="again"
        aria-describedby={cost && costId}
        onClick={() => controller.restart()}
      >
        {t('pause.restart')}
      </PauseButton>
      <PauseButton
        icon="flag"
        aria-describedby={cost && costId}
        onClick={() => controller.giveUp()}
      >
        {t('pause.giveUp')}
      </PauseButton>
    </PauseMenu>
  );
}
