import { useEffect, useRef, useState, type ReactNode } from 'react';
import { finalScore, type Banner, type Status } from '../../core/game';
import { message, points, type Message } from '../../core/message';
import { secondsShown, ticksIn } from '../../core/time';
import type { Run } from '../../scores/run';
import { t, wordsOf } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { usePageTitle } from '../navigation/useArrival';
import { Slider } from '../parts/Fields';
import { Icon } from '../parts/Icon';
import { Picker } from '../parts/Picker';
import { MuteButton } from '../parts/Tools';
import { GameCanvas } from '../stage/GameCanvas';
import { Stage, useStageRefs } from '../stage/Stage';
import { ShareReplay } from './ShareReplay';
import './ReplayStage.css';

const RATES = ['0.5', '1', '2', '4'];
const STEP_SECONDS = 5;

function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function whyItEnds({ ending, result, stakes }: Status): Message {
  const costOfLeaving = stakes?.costOfLeaving;
  if (ending) return message(`ending.${ending.id}.cause`, ending.values);
  return result && costOfLeaving
    ? message('replay.leftAtCost', costOfLeaving.values)
    : message('replay.left');
}

function lastBanner(status: Status): Banner {
  return {
    lead: message('replay.end'),
    title: points(finalScore(status)),
    detail: whyItEnds(status),
  };
}

/** The stage of the replay that the store holds, with its controls. */
export default function ReplayStage({ run }: { run: Run & { kind: 'replay' } }): ReactNode {
  const { cabinet, setup } = run;
  const { controller } = useServices();
  const report = useArcade((arcade) => arcade.report);
  const session = report && controller.session?.kind === 'replay' ? controller.session : undefined;
  const stage = useStageRefs();
  const [rate, setRate] = useState('1');
  const toggle = useRef<HTMLButtonElement>(null);
  const words = wordsOf(cabinet, setup.mode);
  const isAtEnd = report?.phase === 'over';
  const isStopped = isAtEnd || report?.phase === 'paused';
  const second = report?.second ?? 0;
  const length = secondsShown(run.replay.ticks);

  usePageTitle(t('replay.pageTitle', { game: words('title') }));
  useEffect(() => toggle.current?.focus(), []);
  useEffect(() => session?.setRate(Number(rate)), [session, rate]);

  function playOrPause(): void {
    if (isAtEnd) session?.seek(0);
    if (isStopped) session?.resume();
    else session?.pause();
  }

  const stepButton = (way: 'rewind' | 'forward', seconds: number): ReactNode => (
    <button
      type="button"
      className="button round"
      aria-label={t(`replay.${way}`, { seconds: STEP_SECONDS })}
      onClick={() => session?.seek(ticksIn(Math.max(0, second + seconds)))}
    >
      <Icon name={way} />
    </button>
  );

  return (
    <main className="play">
      <Stage
        {...{ cabinet, report }}
        mode={setup.mode}
        refs={stage}
        canvas={<GameCanvas stage={stage} />}
        banner={isAtEnd ? lastBanner(report.status) : report?.status.banner}
        aside={
          <section className="transport card" aria-label={t('replay.controls')}>
            {stepButton('rewind', -STEP_SECONDS)}
            <button
              ref={toggle}
              type="button"
              className="button round"
              aria-label={isStopped ? t('replay.play') : t('pause')}
              onClick={playOrPause}
            >
              <Icon name={isStopped ? 'play' : 'pause'} />
            </button>
            {stepButton('forward', STEP_SECONDS)}
            <Slider
              label={t('replay.position')}
              range={[0, length, 1]}
              value={second}
              show={(now) => `${clockTime(now)} / ${clockTime(length)}`}
              onChange={(wanted) => session?.seek(ticksIn(wanted))}
            />
            <Picker
              label={t('replay.speed')}
              hidesLabel
              options={RATES.map((id) => ({ id, title: t('replay.rate', { rate: Number(id) }) }))}
              value={rate}
              onChange={setRate}
            />
            <ShareReplay isStopped={isStopped} onPress={() => session?.pause()} />
          </section>
        }
        tools={
          <>
            <MuteButton />
            <button
              type="button"
              className="button round"
              aria-label={t('back')}
              data-back
              onClick={() => controller.leave()}
            >
              <Icon name="back" />
            </button>
          </>
        }
      />
    </main>
  );
}
