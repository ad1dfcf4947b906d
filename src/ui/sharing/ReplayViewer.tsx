import { useEffect, useRef, useState, type ReactNode } from 'react';
import { finalScore, type Cabinet, type Setup } from '../../core/game';
import type { Recording } from '../../core/recording';
import { secondsShown, ticksIn } from '../../core/time';
import type { Progress } from '../../runtime/run';
import type { SessionOptions } from '../../runtime/session';
import { watch, type WatchSession } from '../../runtime/replay/replaySession';
import { usePageTitle } from '../navigation/useArrival';
import { Picker, Slider } from '../parts/Fields';
import { Icon } from '../parts/Icon';
import { MuteButton } from '../parts/Tools';
import { Banner } from '../play/Banner';
import { Stage } from '../play/Stage';

const RATES = ['0.5', '1', '2', '4'].map((id) => ({ id, title: `${id}×` }));

interface Props {
  cabinet: Cabinet;
  setup: Setup;
  recording: Recording;
  onBack: () => void;
  /** More buttons. */
  children?: ReactNode;
}

function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function ReplayViewer({ cabinet, setup, recording, onBack, children }: Props): ReactNode {
  const [session, setSession] = useState<WatchSession | null>(null);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [rate, setRate] = useState('1');
  const toggle = useRef<HTMLButtonElement>(null);
  const isAtEnd = progress?.phase === 'over';
  const isStopped = isAtEnd || progress?.phase === 'paused';
  const { banner, ending } = progress?.status ?? {};

  usePageTitle(`Replay of ${cabinet.info.title}`);
  useEffect(() => toggle.current?.focus(), []);
  useEffect(() => session?.run.setRate(Number(rate)), [session, rate]);

  function playOrPause(): void {
    if (isAtEnd) session?.seek(0);
    session?.run.setPaused(!isStopped);
  }

  return (
    <main className="play">
      <Stage
        cabinet={cabinet}
        progress={progress}
        start={(venue: SessionOptions) => watch(venue, { setup, recording }, setProgress)}
        onSession={setSession}
        overlay={
          isAtEnd ? (
            <Banner
              lead="End of replay"
              title={cabinet.info.showScore(finalScore(progress.status))}
              detail={ending?.cause}
            />
          ) : (
            banner && <Banner {...banner} />
          )
        }
        aside={
          <section className="transport card" aria-label="Replay controls">
            <button
              ref={toggle}
              type="button"
              className="button round"
              aria-label={isStopped ? 'Play' : 'Pause'}
              onClick={playOrPause}
            >
              <Icon name={isStopped ? 'play' : 'pause'} />
            </button>
            <Slider
              label="Position"
              range={[0, secondsShown(recording.ticks), 1]}
              value={progress?.second ?? 0}
              show={clockTime}
              onChange={(second) => session?.seek(ticksIn(second))}
            />
            <Picker
              label="Replay speed"
              hidesLabel
              options={RATES}
              value={rate}
              onChange={setRate}
            />
            {children}
          </section>
        }
        tools={
          <>
            <MuteButton />
            <button
              type="button"
              className="button round"
              aria-label="Back"
              data-back
              onClick={onBack}
            >
              <Icon name="back" />
            </button>
          </>
        }
      />
    </main>
  );
}
