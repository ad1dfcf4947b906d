import { useEffect, useState, type ReactNode } from 'react';
import type { PlaySession } from '../../runtime/live/liveSession';
import { dayOf } from '../../storage/daily';
import type { Order, Ticket } from '../../store/runSlice';
import { useArcade } from '../context';
import { isSpent, leaveTo, setSpent } from '../navigation/history';
import { usePageTitle } from '../navigation/useArrival';
import { addressOf } from '../routes';
import { useToday } from '../useToday';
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
    if (isSpent()) leaveTo(addressOf(cabinet.info));
    else startRun({ cabinet, mode, origin, setup, rival });
    return leaveRun;
  }, [startRun, leaveRun, cabinet, mode, origin, setup, rival]);

  // A daily run that is still waiting to begin when the date changes becomes the new day's.
  const today = useToday();
  const isUntouched = useArcade((arcade) => arcade.progress?.isUntouched);
  const isStale = origin === 'daily' && isUntouched && ticket && dayOf(ticket.playedAt) !== today;
  useEffect(() => {
    if (isStale) startRun({ cabinet, mode, origin });
  }, [isStale, startRun, cabinet, mode, origin]);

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
  const quit = (): void => {
    session?.playOut();
    leaveTo(menu);
  };
  const restart = (): void => {
    session?.playOut();
    onAgain();
  };

  const hasEnded = ending !== undefined;
  useEffect(() => setSpent(hasEnded), [hasEnded]);

  return (
    <main className="play">
      <div className="play" data-plays>
        <LiveStage
          ticket={ticket}
          session={session}
          onSession={setSession}
          onAgain={restart}
          onQuit={quit}
        />
      </div>
      {isPaused && <PauseDialog info={info} onResume={resume} onRestart={restart} onQuit={quit} />}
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
