import { useEffect, useState, type ReactNode } from 'react';
import type { PlaySession } from '../../runtime/play';
import type { Order, Ticket } from '../../store/runSlice';
import { useArcade } from '../context';
import { usePageTitle } from '../navigation/useArrival';
import { onDemand } from '../parts/onDemand';
import { addressOf } from '../routes';
import { LiveStage } from './LiveStage';
import { PauseDialog } from './PauseDialog';
import { useDialogKeys } from './useDialogKeys';

const ResultDialog = onDemand(() => import('./ResultDialog'));

/** Asks the store for a run, and shows it with whichever dialog it calls for. */
export function PlayScreen({ cabinet, mode, origin, setup, rival }: Order): ReactNode {
  const ticket = useArcade((arcade) => arcade.ticket);
  const startRun = useArcade((arcade) => arcade.startRun);
  const leaveRun = useArcade((arcade) => arcade.leaveRun);
  const order = { cabinet, mode, origin, setup, rival };
  usePageTitle(`Playing ${cabinet.info.title}`);

  useEffect(() => {
    startRun({ cabinet, mode, origin, setup, rival });
    return leaveRun;
  }, [startRun, leaveRun, cabinet, mode, origin, setup, rival]);

  if (ticket?.cabinet !== cabinet) return null;
  return (
    <Run
      key={ticket.id}
      ticket={ticket}
      onAgain={() => startRun({ ...order, startsAtOnce: true })}
      onSameAgain={() => startRun({ ...order, origin: 'repeat', setup: ticket.setup })}
    />
  );
}

interface RunProps {
  ticket: Ticket;
  onAgain: () => void;
  onSameAgain: () => void;
}

function Run({ ticket, onAgain, onSameAgain }: RunProps): ReactNode {
  const { info } = ticket.cabinet;
  const progress = useArcade((arcade) => arcade.progress);
  const saved = useArcade((arcade) => arcade.saved);
  const [session, setSession] = useState<PlaySession | null>(null);
  const menu = addressOf(info);
  const isPaused = progress?.phase === 'paused';
  const ending = progress?.status.ending;
  const resume = (): void => session?.resume();
  const quit = (): void => location.replace(menu);

  // The result's code is fetched once play is well under way, in good time for the end.
  const hasScored = (progress?.status.total ?? 0) > 0;
  useEffect(() => {
    if (hasScored) ResultDialog.preload();
  }, [hasScored]);

  useDialogKeys(info.controls, {
    ...(isPaused && { pause: resume, quit }),
    ...(ending && { quit }),
    ...(progress?.isSettled && { press: onAgain }),
  });

  return (
    <main className="play">
      <LiveStage
        ticket={ticket}
        session={session}
        onSession={setSession}
        onAgain={onAgain}
        onQuit={quit}
      />
      {isPaused && <PauseDialog menu={menu} onResume={resume} onRestart={onAgain} />}
      {ending && saved && (
        <ResultDialog
          {...{ ticket, ending, onAgain, onSameAgain }}
          run={saved}
          isSettled={progress.isSettled}
        />
      )}
    </main>
  );
}
