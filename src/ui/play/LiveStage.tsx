import { useEffect, useRef, type ReactNode } from 'react';
import { modeOf } from '../../core/cabinet';
import { figure, message } from '../../core/message';
import { controlHint, secondActionHint, startHint } from '../../input/hints';
import type { Run } from '../../scores/run';
import { deviceInHand } from '../../store/arcadeStore';
import { wordsOfRun } from '../../store/narration';
import { sentences, t } from '../../text/translate';
import { useArcade, useServices } from '../context';
import { MissionToast } from '../missions/MissionToast';
import { Icon } from '../parts/Icon';
import { onDemand } from '../parts/onDemand';
import { MuteButton } from '../parts/Tools';
import { BannerText } from '../stage/BannerText';
import { GameCanvas } from '../stage/GameCanvas';
import { hasDragging, schemeOf, Stage, useStageRefs } from '../stage/Stage';
import { Badges } from './Badges';
import { Lesson } from './Lesson';
import { LostCause } from './LostCause';
import { ScoreToBeat } from './ScoreToBeat';
import { SecondAction } from './SecondAction';
import './LiveStage.css';

/** Only untimed play and the questions of an endless mode have any. */
const Choices = onDemand(() => import('./Choices'));
const Shop = onDemand(() => import('./Shop'));

interface Props {
  run: Run;
  /** In place of the usual ones. */
  badges?: ReactNode;
  /** Shown beside the field, such as the scores of a race. */
  card?: ReactNode;
}

/** The stage of a run in play, with all that is shown around the field. */
export function LiveStage({ run, badges, card }: Props): ReactNode {
  const { cabinet, setup, untimed } = run;
  const words = wordsOfRun(run);
  const { controller } = useServices();
  const lessonKind = useArcade((arcade) => arcade.lesson);
  const report = useArcade((arcade) => arcade.report);
  const keys = useArcade((arcade) => arcade.settings.keys);
  const device = useArcade(deviceInHand);
  const stage = useStageRefs();
  const { fieldArea } = stage;
  const firstChoice = useRef<HTMLButtonElement>(null);

  const { phase, status, choices = [], resumingIn = 0 } = report ?? {};
  const scheme = schemeOf(cabinet, setup.mode, report);
  const isCovered = phase === 'paused' || Boolean(report?.isResultDue);
  const isStopped = isCovered || phase === 'over';
  const { build } = status ?? {};
  const asker = build?.shop ? 'shop' : (untimed || choices.length > 0) && 'choices';
  // A switch is pressed even to wait, so it keeps its own hint.
  const otherHint = untimed ? 'hint.untimed' : status?.lesson?.hint;
  const hint = words((device !== 'switch' && otherHint) || controlHint(scheme.id, device, keys));
  const prompt = phase === 'waiting' && !untimed ? startHint(device, keys) : undefined;
  const isOpening = phase === 'waiting' || (status?.phase === 'countdown' && status.level === 1);
  const mayBeNew = lessonKind !== 'none';
  // A start picture has the field to itself, so the legend waits beside that.
  const opensAside = mayBeNew && !untimed && cabinet.pictures.start !== undefined;
  const teachesOnField = isOpening && mayBeNew && !opensAside && !hasDragging(cabinet, setup.mode);
  // Whoever has passed a level knows the game, unless its things or its control can change.
  const isLearnt = lessonKind !== 'legend' && mayBeNew && status?.level !== 1 && !status?.lesson;
  const banner =
    resumingIn > 0 ? { lead: message('resumingIn'), title: figure(resumingIn) } : status?.banner;

  useEffect(() => {
    if (isCovered) return;
    ((asker && firstChoice.current) || fieldArea.current)?.focus({ preventScroll: true });
  }, [isCovered, asker, fieldArea]);

  const { isEndless } = modeOf(cabinet, setup.mode);
  const hasBuild = build !== undefined;
  useEffect(() => {
    if (isEndless) (hasBuild ? Shop : Choices).preload();
  }, [isEndless, hasBuild]);

  const lesson = <Lesson run={run} hint={hint} />;
  const choiceButtons = asker === 'choices' && (
    <Choices run={run} offered={choices} firstButton={firstChoice} />
  );
  const label = sentences(
    t('play.field', { game: words('title') }),
    words('lesson'),
    hint,
    prompt && words(prompt),
  );

  return (
    <Stage
      {...{ cabinet, report }}
      mode={setup.mode}
      refs={stage}
      canvas={<GameCanvas stage={stage} />}
      field={{ label, takesInput: !untimed }}
      isCovered={isCovered}
      toast={<MissionToast run={run} />}
      toBeat={<ScoreToBeat run={run} />}
      banner={
        isStopped || phase === 'waiting' || (untimed && phase === 'playing') ? undefined : banner
      }
      cover={
        build?.shop &&
        !isStopped && (
          <Shop
            run={run}
            slots={build.slots}
            shop={build.shop}
            offered={choices}
            firstButton={firstChoice}
          />
        )
      }
      overlay={
        !isStopped && (
          <>
            {phase === 'waiting' && (
              <img className="start-picture" src={cabinet.pictures.start} alt="" />
            )}
            {prompt && <BannerText banner={{ title: prompt }} words={words} />}
            {teachesOnField && lesson}
            {!untimed && choiceButtons}
          </>
        )
      }
      aside={
        <>
          {status?.secondAction && !untimed && (
            <SecondAction
              name={words(status.secondAction)}
              hint={t(secondActionHint(device, keys))}
            />
          )}
          {card}
          {status?.stakes?.lostCause && (
            <LostCause reason={words(status.stakes.lostCause)} device={device} />
          )}
          {untimed ? (
            <div className="choices-place">
              {choiceButtons}
              {isOpening && !teachesOnField && lesson}
            </div>
          ) : (
            <Lesson
              {...{ run, hint }}
              opensRun={opensAside}
              isResting={
                teachesOnField ||
                isStopped ||
                asker !== false ||
                isLearnt ||
                Boolean(status?.stakes?.lostCause)
              }
            />
          )}
        </>
      }
      tools={
        <>
          {badges ?? <Badges run={run} />}
          <MuteButton />
          <button
            type="button"
            className="button round"
            aria-label={t('pause')}
            data-back
            onClick={() => (controller.session ? controller.session.pause() : controller.leave())}
          >
            <Icon name="pause" />
          </button>
        </>
      }
    />
  );
}
