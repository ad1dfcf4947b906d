import { useEffect, useState, type ReactNode } from 'react';
import type { PlaySession } from '../../runtime/play';
import type { Order, Ticket } from '../../store/runSlice';
import { useArcade } from '../context';
import { usePageTitle } from '../navigation/useArrival';
import { addressOf } from '../routes';
import { LiveStage } from './LiveStage';
import { PauseDialog } from './PauseDialog';
import { ResultDialog } from './ResultDialog';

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

  return (
    <main className="play">
      <div className="play" data-plays>
        <LiveStage
          ticket={ticket}
          session={session}
          onSession={setSession}
          onAgain={onAgain}
          onQuit={quit}
        />
      </div>
      {isPaused && <PauseDialog info={info} onResume={resume} onRestart={onAgain} />}
      {ending && saved && (
        <ResultDialog
          {...{ ticket, ending, onAgain, onSameAgain }}
          run={saved}
          onLatePress={() => session?.noteLatePress()}
          isSettled={progress.isSettled}
        />
      )}
    </main>
  );
}
